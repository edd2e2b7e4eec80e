# irongete/brodgar-io-client. The model has these settings, but for those that start with my.
name: brodgar
has: [io.brodgar.perf.Performance, haven.Glob.dormant]
rules: brodgar
hooks:
  # static boolean (Glob): whether a session is dormant. A replay answers in its place.
  dormant: io.brodgar.session.Sessions.dormant
  # static Coord (MCache): the `offset` setting, which the agent records.
  offset: io.brodgar.session.Sessions.offsetfor
  # static Object (): the light of the `sun` setting, or null. The agent also reads the switches
  # of `ambience` from its class, by brodgar's names.
  ownSky: io.brodgar.ambience.Ambience.sunpreview
  # Both are void () of haven.Gob. They apply `smoke`, and `crops` and `forage`, to one object.
  # The agent records each call, and a replay makes it.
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
  my.flavor:
    read: io.brodgar.perf.Performance.flavor
    write: io.brodgar.perf.Performance.flavor(value)
    neutral: 100
    affects: scene.*
  my.groundBlend:
    read: io.brodgar.perf.Performance.groundBlend
    write: io.brodgar.perf.Performance.groundBlend(value)
    neutral: true
    affects: scene.*
  my.transitions:
    read: io.brodgar.perf.Performance.transitions
    write: io.brodgar.perf.Performance.transitions(value)
    neutral: true
    affects: scene.*
  my.flatTerrain:
    read: io.brodgar.perf.Performance.flatTerrain
    write: io.brodgar.perf.Performance.flatTerrain(value)
    neutral: false
    affects: scene.*
  # No source with this one was found. Its names follow the others, and have not been tried.
  my.simpleCliffs:
    read: io.brodgar.perf.Performance.simpleCliffs
    write: io.brodgar.perf.Performance.simpleCliffs(value)
    neutral: false
    affects: scene.*
