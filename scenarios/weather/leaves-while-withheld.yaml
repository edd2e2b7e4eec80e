name: a weather that leaves the set while it is withheld does not come back
fps: 4
set: [rain=off@2s, rain=on@4s]
given:
  - {at: 1s, wth: {rain: [400], snow: [40]}}
  - {at: 3s, wth: {snow: [40]}}
  - {at: 5s, wth: {rain: [400]}}
end: 5s
expect:
  - {name: withholding does not remove it, at: 2.75s, that: weather(gfx/fx/rain).built}
  - name: a message that leaves it out removes it
    never: gfx/fx/rain in weather.held or gfx/fx/rain in weather.drawn
    during: 3s..4.9s
  - {name: the next rain is a new one, at: 5s, that: rain.spawned == 0}
