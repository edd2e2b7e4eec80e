name: on a fast world the clock falls over 110 game seconds behind
fps: 10
only: clock
given:
  - {at: 300ms, tm: 86000000, every: 5s, rate: 4.93}
end: 3m
expect:
  - name: the clock keeps up as it does on a usual world
    always: clock.gap < 12
    known: both rates start at 3, and the server's is learned slowly
  # The real client, in fixtures/cases/fast-world, is 115.7 behind at its worst.
  - {name: the real client's lag, at: 150.6s, that: abs(clock.gap - 115.7) < 2}
