name: drops last 1.5 s, splashes up to 0.3 s, and flakes about 14 s, up to 50,000
# Rain falls at 4000 a second from 2s and stops at 45s; snow at 500, then 4000 from 45s to 85s.
# The numbers are the real client's, from the expected.csv beside the log. It draws at random.
log: ../../fixtures/cases/downpour/session.rec
resources: ../../fixtures/resources
fps: 60
only: weather
expect:
  - {name: the drops in the air, always: abs(rain.drops - 5933) < 30, during: 4s..20s}
  - {name: the splashes, always: abs(rain.splashes - 3333) < 70, during: 4s..20s}
  - {name: the last drop lands, at: 47s, that: rain.drops == 0 and rain.splashes == 0}
  - {name: the flakes level off, always: abs(snow.flakes - 7155) < 70, during: 22s..45s}
  - {name: the flakes reach their limit, at: 1m, that: snow.flakes > 49900}
  - {name: they never pass it, never: present(snow.flakes) and snow.flakes > 50000}
  - {name: lost flakes count as spawned, at: 90s, that: abs(snow.spawned - 43 * 500 - 40 * 4000) < 100}
golden:
  fields: [rain.spawned, rain.drops, snow.flakes]
  every: 20s
  tolerance: {rain.drops: 50, snow.flakes: 250}
