name: rain's first tick fills a drop's whole life, with drops at the wind and its spread
# The game's own rain draws each age at random, so the bounds are about four standard deviations.
fps: 100
given:
  - {at: 1s, wth: {rain: [1000, 80, 0, -300, 10, 0, 100]}}
end: 1.5s
expect:
  - {name: it spawns for 1.5 s and ages them by one frame, at: 1.01s, that: rain.spawned == 1500 and abs(rain.drops - 1490) < 13}
  - {name: the oldest is about to land, at: 1.01s, that: 'particle("drop", 0).age > 1.49'}
  - {name: the middle one is halfway down, at: 1.01s, that: 'abs(particle("drop", 745).age - 0.755) < 0.08'}
  - {name: the youngest have just begun, at: 1.01s, that: 'particle("drop", 1475).age < 0.05 and absent(particle("drop", 1500))'}
  - {name: each that landed left four splashes, at: 1.01s, that: rain.splashes == 4 * (1500 - rain.drops)}
  - name: a drop keeps to the wind and its spread
    always: abs(particle("drop", 0).vx - 80) <= 10 and particle("drop", 0).vy == 0 and abs(particle("drop", 0).vz + 300) <= 100
    during: 1.01s..
  - name: it lands within 825 units of the camera
    always: abs(particle("drop", 0).x + 1.5 * particle("drop", 0).vx) <= 825
    during: 1.01s..
  - {name: its normal has only two bytes, always: 'particle("drop", 0).normal < 65536', during: 1.01s..}
  - {name: a splash lasts 0.15 to 0.3 s, always: 'abs(particle("splash", 0).life - 0.225) <= 0.075', during: 1.01s..}
