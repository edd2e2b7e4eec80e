name: a weather whose tick says that it is done leaves the set, until it is sent again
fps: 1
given:
  - resource: {name: gfx/fx/flash, lasts: 2s}
  - {at: 1s, wth: {gfx/fx/flash: [], rain: [1]}}
  - {at: 5s, wth: {gfx/fx/flash: [], rain: [1]}}
end: 7s
expect:
  - {name: it is built and then ticked for 2 s, always: gfx/fx/flash in weather.drawn, during: 1s..2s}
  - {name: then it is no longer even held, never: gfx/fx/flash in weather.held, during: 3s..4s}
  - {name: it is built anew, always: gfx/fx/flash in weather.drawn, during: 5s..6s}
  - {name: and ends again, at: 7s, that: count(weather.held) == 1}
