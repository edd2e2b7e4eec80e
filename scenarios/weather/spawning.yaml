name: rain and snow spawn at their rate from the frame after they are built
fps: 4
given:
  - {at: 1s, wth: {rain: [400, 80, 0, -300, 10, 10, 100], snow: [1]}} # A rate, a wind, a spread.
end: 6s
expect:
  - {name: the frame that builds does not tick, at: 1s, that: rain.spawned == 0}
  - {name: rain's first tick spawns for 1.5 s, at: 1.25s, that: rain.spawned == 400 * 1.5}
  - name: its later ticks spawn for their own length
    always: rain.spawned - prev(rain.spawned) == 400 * 0.25
    during: 1.5s..
  - name: snow has no head start, and carries its fractions over
    always: snow.spawned == (t - 1) - (t - 1) % 1
    during: 1s..
