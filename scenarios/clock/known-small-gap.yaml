name: a gap under 2 game seconds never closes
fps: 20
only: clock
given:
  - {at: 50ms, tm: 1000}
  - {tm: 1001} # A step of 1 teaches no rate, so it opens a gap and does nothing else.
end: 3m
expect:
  - name: the gap closes
    at: end
    that: abs(clock.gap) < 0.5
    known: the pull to the server's rate, 0.002, outweighs a push of gap * 0.001
  - {name: the gap stays at 1, always: abs(clock.gap - 1) < 0.05}
  - {name: the rate only trembles, always: abs(clock.ctimefac - 3) < (0.002 + 0.0011) / 20}
