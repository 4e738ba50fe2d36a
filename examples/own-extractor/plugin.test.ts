import { contractChecks } from '@quantloom/core/testing';
import { test } from 'vitest';

const module = new URL('./plugin.js', import.meta.url).href;
const options = {
  sizer: 'lstm',
  width: 8,
  sequenceLength: 20,
  learningRate: 0.01,
  maxEpochs: 6,
  correlationPenalty: 0,
};
for (const { name, run } of contractChecks({ module, strategy: 'factors', options })) test(name, run);
