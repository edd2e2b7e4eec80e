name: a clock that is ahead slows down, and never goes back
fps: 1
given:
  - {at: 1s, tm: 1000}
  - {at: 11s, tm: 1020} # The client has reached 1030, and learns a rate of 2.9.
  - {at: 61s, tm: 1020} # The server has stood still, so the gap is now far below 0.
end: 2m
expect:
  - name: the push is a thousandth of the gap, and the pull to the server's rate adds 0.002
    at: 11s
    that: abs(clock.ctimefac - (3 - 10 * 0.001 - 0.002)) < 0.000001
  - {name: time goes forward, always: clock.gtime > prev(clock.gtime)}
  - {name: the rate reaches the edge of the band, at: 90s, that: clock.ctimefac < 2.9 / 1.09}
  - {name: it passes it by one push at most, never: clock.ctimefac < 2.9 / 1.1 - 0.02}
