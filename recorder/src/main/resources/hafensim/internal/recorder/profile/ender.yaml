# EnderWiggin/hafen-client, and forks of it such as onefuncman/thunder.
name: ender
has: haven.CFG.CAMERA_BRIGHT
fields:
  drawn.amb: glob.blightamb
  drawn.dif: glob.blightdif
  drawn.spc: glob.blightspc
settings:
  my.cameraBright:
    read: haven.CFG.CAMERA_BRIGHT.get()
    write:
      - haven.CFG.CAMERA_BRIGHT.set(value)
      - glob.brighten()
    neutral: 0
    affects: [drawn.amb, drawn.dif, drawn.spc]
  my.simpleCrops:
    read: haven.CFG.SIMPLE_CROPS.get()
    write: haven.CFG.SIMPLE_CROPS.set(value)
    neutral: false
    affects: sprouts.drawn
