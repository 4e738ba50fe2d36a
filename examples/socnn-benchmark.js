// node examples/socnn-benchmark.js
import { runBenchmark } from '@quantloom/socnn/benchmark';

for (const sources of [16, 64]) console.log(`${sources} sources`, await runBenchmark({ sources }));
