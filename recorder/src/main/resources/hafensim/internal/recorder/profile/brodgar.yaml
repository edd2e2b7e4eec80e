# irongete/brodgar-io-client. The model has these settings.
name: brodgar
has: [io.brodgar.perf.Performance, haven.Glob.dormant]
rules: brodgar
hooks:
  dormant: io.brodgar.session.Sessions.dormant
  offset: io.brodgar.session.Sessions.offsetfor
  ownSky: io.brodgar.ambience.Ambience.sunpreview
  withhold: haven.Gob.syncplumes
  replant: haven.Gob.syncplant
settings:
  dormant: {read: glob.dormant}
  clouds:
    read: io.brodgar.perf.Performance.clouds
    write: io.brodgar.perf.Performance.clouds(value)
  rain:
    read: io.brodgar.perf.Performance.rain
    write: io.brodgar.perf.Performance.rain(value)
  snow:
    read: io.brodgar.perf.Performance.snow
    write: io.brodgar.perf.Performance.snow(value)
  wetGround:
    read: io.brodgar.perf.Performance.wetGround
    write: io.brodgar.perf.Performance.wetGround(value)
  seasonTint:
    read: io.brodgar.perf.Performance.seasonTint
    write: io.brodgar.perf.Performance.seasonTint(value)
  smoke:
    read: io.brodgar.perf.Performance.smoke
    write: io.brodgar.perf.Performance.smoke(value)
  treeEffects:
    read: io.brodgar.perf.Performance.treeEffects
    write: io.brodgar.perf.Performance.treeEffects(value)
  crops:
    read: io.brodgar.perf.Performance.crops
    write: io.brodgar.perf.Performance.crops(value)
  forage:
    read: io.brodgar.perf.Performance.forage
    write: io.brodgar.perf.Performance.forage(value)
