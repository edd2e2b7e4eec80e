name: a withheld weather is not built until it is let through, from its latest arguments
fps: 4
set: [rain=off, rain=on@3s]
given:
  - {at: 1s, wth: {rain: [400]}}
  - {at: 2s, wth: {rain: [800]}}
end: 4s
expect:
  - name: it is held, and no more
    always: gfx/fx/rain in weather.held and not weather(gfx/fx/rain).built and absent(rain.rate)
    during: 1s..2.9s
  - {name: it is built from the last message, at: 3s, that: rain.rate == 800}
  - {name: its first tick is still to come, at: 3.25s, that: rain.spawned == 800 * 1.5}
