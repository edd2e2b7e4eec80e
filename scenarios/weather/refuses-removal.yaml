name: a weather that refuses removal outlasts a message without it, once it is built, but not a full one
fps: 1
given:
  - resource: {name: gfx/fx/fog, stays: true}
  - {at: 0.5s, wth: {gfx/fx/fog: []}}
  - {at: 0.6s, wth: {}}
  - {at: 2s, wth: {gfx/fx/fog: []}}
  - {at: 3s, wth: {}}
  - {at: 5s, wth: {}, inc: false}
end: 5s
expect:
  - {name: raw arguments cannot refuse, at: 1s, that: count(weather.held) == 0}
  - {name: a built one does, always: gfx/fx/fog in weather.drawn, during: 2s..4s}
  - {name: a full message does not ask, at: 5s, that: count(weather.held) == 0}
