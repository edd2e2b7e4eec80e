name: a weather that was sent before its name is updated and removed like any other
fps: 1
given:
  - {at: 1s, wth: {rain: [400]}}
  - {at: 2s, resource: gfx/fx/rain}
  - {at: 3s, wth: {rain: [10]}}
  - {at: 4s, wth: {}}
end: 4s
expect:
  - {name: it is held once, always: count(weather.held) == 1, during: 1s..3s}
  - {name: it goes, at: 4s, that: count(weather.held) == 0}
