name: a weather waits for its resource's name, and holds up no other
fps: 4
given:
  - {at: 1s, wth: {rain: [400], snow: [40]}}
  - {at: 3s, resource: gfx/fx/rain}
end: 4s
expect:
  - name: it is held but not built
    always: count(weather.held) == 2 and absent(rain.rate)
    during: 1s..2.9s
  - {name: the snow does not wait, always: gfx/fx/snow in weather.drawn, during: 1s..}
  - {name: it is built once it is named, at: 3s, that: gfx/fx/rain in weather.drawn}
