name: clouds and wet ground are built at once, and blend to an update over 2 s
fps: 4
given:
  - {at: 1s, wth: {clouds: [1024, 25, 50, 75, 100], wet: ["#204060", 8]}}
  - {at: 2.1s, wth: {clouds: [512, 75, 50, 75, 100], wet: ["#204060", 16]}}
  - {at: 3.1s, wth: {clouds: [512, 75, 50, 75, 100], wet: ["#204060", 4]}}
end: 6s
expect:
  - {name: building does not blend, at: 1s, that: clouds.scale == 1 / 1024 and wet.shine == 8}
  - name: the clouds' percentages become fractions
    at: 1s
    that: clouds.cmin == 0.25 and clouds.cmax == 0.5 and clouds.rmin == 0.75 and clouds.rmax == 1
  - name: after 1 s they are halfway
    at: 3s
    that: clouds.scale == (1 / 1024 + 1 / 512) / 2 and clouds.cmin == 0.5 and wet.shine == 12
  - name: a second update takes its own 2 s from there
    always: wet.shine == 12 + (4 - 12) * min((t - 3) / 2, 1)
    during: 3s..
