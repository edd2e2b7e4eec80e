objects:
  my.target: gob.is(haven.GobTag.COMBAT_TARGET)
