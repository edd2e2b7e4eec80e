settings:
  my.hideTrees: {read: haven.CFG.HIDE_TREES.get(), write: haven.CFG.HIDE_TREES.set(value)}
