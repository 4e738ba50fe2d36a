# quantloom run examples/momentum-networks.yaml --data PATH
description: The Deep Momentum Network and the Momentum Transformer, with change points and with costs in training
data: { start: 1990-01-01 }
walkForward: { testStart: 1995-01-01 }
strategies:
  tsmom: {}
  lstm: &lstm { module: "@quantloom/xtrend", strategy: deep-momentum }
  lstm-change-points: { <<: *lstm, options: { changePointLookbacks: [21] } }
  lstm-net: { <<: *lstm, options: { costBps: 2 } }
  transformer:
    {
      module: "@quantloom/xtrend",
      strategy: momentum-transformer,
      options: { width: 20, sequenceLength: 63 },
    }
