name: snow starts 350 units up, ignores the wind, and stops at 50,000 flakes
fps: 10
given:
  - {at: 1s, wth: {snow: [20000, 500, 500, 0], rain: [1, 500, 500, -300]}}
end: 6s
expect:
  - {name: the rain takes the wind, at: 2s, that: wind.x == 500}
  - {name: a flake starts straight down, at: 1.1s, that: 'particle("flake", 0).vx == 0 and particle("flake", 0).vy == 0 and particle("flake", 0).vz < 0'}
  # The game's own flake flutters at random, which adds at most 0.21 in its first second.
  - {name: the wind does not carry it, at: 2s, that: 'abs(particle("flake", 0).vx) < 0.25 and abs(particle("flake", 0).vy) < 0.25 and particle("flake", 0).vz < 0'}
  - {name: from 350 units up, at: 2s, that: 'particle("flake", 0).z == 350 and abs(particle("flake", 0).x) <= 825'}
  - {name: they pile up in the air, at: 3s, that: snow.flakes == snow.spawned and snow.flakes > 39990}
  - {name: up to the limit, always: snow.flakes == 50000, during: 3.6s..}
  - {name: those past it are lost, at: 6s, that: 'snow.spawned > 99990 and present(particle("flake", 49999)) and absent(particle("flake", 50000))'}
