name: a full server time, or one over 500 from the last, moves the clock at once
fps: 1
given:
  - {at: 1s, tm: 1000}
  - {at: 2s, tm: 1501}
  - {at: 3s, tm: 1000}
  - {at: 4s, tm: 1100, inc: false}
  - {at: 5s, tm: 1600}
end: 5s
expect:
  # Each server time is followed by a frame of one second, at a rate of about 3.
  - {name: 501 ahead jumps, at: 2s, that: abs(clock.gtime - (1501 + 3)) < 0.1}
  - {name: 501 behind jumps, at: 3s, that: abs(clock.gtime - (1000 + 3)) < 0.1}
  - {name: a full server time jumps, at: 4s, that: abs(clock.gtime - (1100 + 3)) < 0.1}
  - {name: a jump teaches no rate, always: clock.stimefac == 3, during: ..4s}
  - {name: exactly 500 is chased, at: 5s, that: abs(clock.gtime - (1100 + 2 * 3)) < 0.1}
