name: a replay says why each weather is not drawn
fps: 1
set: [rain=off, ambience=on, dormant=on@2s]
given:
  - {at: 1s, wth: {rain: [400], clouds: [1000, 25, 50, 50, 50], snow: [10], gfx/fx/quake: []}}
  - {at: 3s, resource: gfx/fx/quake}
  - {at: 3s, wth: {snow: [10], "#99": []}}
end: 3s
expect:
  - {name: a setting, at: 1s, that: '"setting" in undrawn(gfx/fx/rain).why and count(undrawn(gfx/fx/rain).why) == 1'}
  - {name: the fork's own sky, at: 1s, that: '"ambience" in undrawn(gfx/fx/clouds).why'}
  - {name: one that is drawn has no reason, at: 1s, that: absent(undrawn(gfx/fx/snow))}
  - {name: a dormant session, at: 2s, that: '"dormant" in undrawn(gfx/fx/snow).why'}
  - {name: two reasons at once, at: 2s, that: count(undrawn(gfx/fx/rain).why) == 2}
  - {name: no name yet, at: 3s, that: '"unnamed" in undrawn("#99").why'}
