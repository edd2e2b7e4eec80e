# zeecow/hafen-client.
name: zeecow
has: haven.ZeeConfig
fields:
  drawn.amb: glob.blightamb
settings:
  # This light takes no part in a fade, and the player changes it with keys.
  my.ambientLight:
    read: glob.blightamb
    affects: drawn.amb
  my.hideFxSmoke:
    read: haven.ZeeConfig.hideFxSmoke
    neutral: false
    affects: [overlays.count, plumes.*, gobs.count]
  my.simpleCrops:
    read: haven.ZeeConfig.simpleCrops
    neutral: false
    affects: sprouts.drawn
  my.simpleHerbs:
    read: haven.ZeeConfig.simpleHerbs
    neutral: false
    affects: sprouts.drawn
  my.treeAnimation:
    read: haven.ZeeConfig.treeAnimation
    neutral: true
    affects: sway.active
  my.noWeather:
    read: haven.ZeeConfig.noWeather
    neutral: false
    affects: [weather.drawn, light.rebuilds]
