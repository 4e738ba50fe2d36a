description: A plug-in of your own beside the rules
preset: momentum-baselines
strategies:
  linear-momentum: { module: ./plugin.js, trials: 2 }
