name: a withheld snow stands still, takes updates and comes back, and never ends itself
# An early version of the snow ended whenever it had no flakes.
fps: 4
set: [snow=off@2.1s, snow=on@30.1s]
given:
  - {at: 1s, wth: {snow: [40]}}
  - {at: 10s, wth: {snow: [80]}}
  - {at: 31.1s, wth: {snow: [0]}}
end: 2m
expect:
  - name: it neither spawns nor falls while withheld
    always: snow.spawned == 40 and snow.flakes == 40 and gfx/fx/snow not in weather.drawn
    during: 2.1s..30s
  - {name: an update still reaches it, at: 10s, that: snow.rate == 80}
  - {name: it goes on from where it stood, at: 31s, that: snow.spawned == 40 + 80}
  - {name: its last flake lands, at: end, that: snow.flakes == 0}
  - {name: it is drawn even with no flakes, always: gfx/fx/snow in weather.drawn, during: 30.1s..}
