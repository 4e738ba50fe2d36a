export const NETWORKS = {
  gru: 'Scores stocks with a two-layer GRU',
  agru: 'A GRU with attention over time',
  tpa: 'A GRU with attention over temporal patterns',
  lstnet: 'A convolution under a GRU and a skip-GRU',
  gat: 'A GRU with attention between stocks',
  xcm: 'Convolutions over each feature and over all',
  tcn: 'Dilated causal convolutions',
  tcan: 'Dilated causal convolutions with attention',
  transformer: 'A Transformer encoder over a window of bars',
} as const;

export type NetworkName = keyof typeof NETWORKS;
