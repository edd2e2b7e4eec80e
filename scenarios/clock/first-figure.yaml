name: the clock runs from 0 at rate 3, until the first server time sets it
fps: 1
given:
  - {at: 2.5s, tm: 200}
end: 3s
expect:
  - {name: the first frame has no length, at: 1s, that: frame == 1 and clock.gtime == 0}
  - {name: it runs before any server time, at: 2s, that: clock.gtime == 3 and clock.sgtime == 0}
  # The frame at 3s adds its whole second, though the server time came halfway through it.
  - {name: the server time is taken at once, at: 3s, that: clock.gtime == 200 + prev(clock.ctimefac)}
  - {name: its arrival is kept, at: 3s, that: clock.sgtime == 200 and clock.epoch == 2.5}
  - {name: the server is projected from it, at: 3s, that: clock.projected == 200 + 0.5 * 3}
  - {name: nothing is learned from it, always: clock.stimefac == 3}
