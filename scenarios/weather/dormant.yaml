name: a dormant session builds and draws no weather, but ticks what it has
fps: 4
set: [dormant=on@2s, dormant=off@5s]
given:
  - {at: 1s, wth: {snow: [40]}}
  - {at: 3s, wth: {snow: [40], rain: [400]}}
end: 6s
expect:
  - {name: nothing is drawn, always: count(weather.drawn) == 0, during: 2s..4.9s}
  - {name: the built snow ticks on, always: snow.spawned == 40 * (t - 1), during: 1s..}
  - {name: the new rain is not built, never: weather(gfx/fx/rain).built, during: 3s..4.9s}
  - {name: waking builds and draws, at: 5s, that: count(weather.drawn) == 2 and rain.spawned == 0}
