name: a clock that is behind speeds up, to a tenth over the server's rate
fps: 1
given:
  - {at: 1s, tm: 1000}
  - {at: 101s, tm: 1400} # The client has reached 1300, and learns a rate of 3.5.
end: 3m
expect:
  - {name: the gap is the server's lead, at: 101s, that: clock.gap == 1400 - (1000 + 100 * 3)}
  - name: the push is capped at 0.02, and the pull to the server's rate adds 0.002
    at: 101s
    that: abs(clock.ctimefac - (3 + 0.02 + 0.002)) < 0.000001
  - name: the clock moves by its rate alone
    always: abs(clock.gtime - prev(clock.gtime) - prev(clock.ctimefac)) < 0.000001
  - {name: the rate reaches the edge of the band, at: 150s, that: clock.ctimefac > 3.5 * 1.09}
  - {name: it passes it by one push at most, never: clock.ctimefac > 3.5 * 1.1 + 0.02}
