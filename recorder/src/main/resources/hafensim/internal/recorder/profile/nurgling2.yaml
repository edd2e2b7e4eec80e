# aleksandrsvoboda/nurgling2.
name: nurgling2
has: nurgling.NConfig
fields:
  drawn.amb: glob.blightamb
  drawn.dif: glob.blightdif
  drawn.spc: glob.blightspc
settings:
  my.simplecrops:
    read: nurgling.NConfig.get(nurgling.NConfig.Key.simplecrops)
    write: nurgling.NConfig.set(nurgling.NConfig.Key.simplecrops, value)
    neutral: false
    affects: sprouts.drawn
  my.disableCloudShadows:
    read: nurgling.NConfig.get(nurgling.NConfig.Key.disableCloudShadows)
    write: nurgling.NConfig.set(nurgling.NConfig.Key.disableCloudShadows, value)
    neutral: false
    affects: weather.drawn
  my.nightVision:
    read: nurgling.NConfig.get(nurgling.NConfig.Key.nightVision)
    write:
      - nurgling.NConfig.set(nurgling.NConfig.Key.nightVision, value)
      - glob.brighten()
    neutral: false
    affects: [drawn.amb, drawn.dif, drawn.spc]
  my.nightVisionBrightness:
    read: nurgling.NConfig.get(nurgling.NConfig.Key.nightVisionBrightness)
    write:
      - nurgling.NConfig.set(nurgling.NConfig.Key.nightVisionBrightness, value)
      - glob.brighten()
