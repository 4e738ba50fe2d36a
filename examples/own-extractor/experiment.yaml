# quantloom run examples/own-extractor/experiment.yaml --data PATH
walkForward: { testStart: 2005-01-01 }
strategies:
  tsmom: {}
  factors: { module: ./plugin.js, options: { sizer: lstm } }
