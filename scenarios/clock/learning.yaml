name: each server time teaches the server's rate, with a weight of 1% a second up to a half
fps: 1
given:
  - {at: 1s, tm: 1000}
  - {at: 11s, tm: 1040}
  - {at: 111s, tm: 1440}
  - {at: 112s, tm: 1441}
  - {at: 113s, tm: 1400}
end: 113s
expect:
  - name: 10 s weigh a tenth
    at: 11s
    that: abs(clock.stimefac - (3 * 0.9 + 40 / 10 * 0.1)) < 0.000001
  - name: 100 s weigh only a half
    at: 111s
    that: abs(clock.stimefac - (3.1 * 0.5 + 400 / 100 * 0.5)) < 0.000001
  - name: a step of 1, or a step back, teaches nothing
    always: clock.stimefac == prev(clock.stimefac)
    during: 112s..
  - {name: such a server time is still kept, at: end, that: clock.sgtime == 1400 and clock.epoch == 113}
