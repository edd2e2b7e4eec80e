name: a burst of late server times inflates the estimated rate
# The server runs at 3 and sends every 5 s, but twenty server times are held up and come together.
# The first lowers the rate, by a weight capped at a half. Each of the rest adds 15 * 0.01.
fps: 1
given:
  - {at: 1s, tm: 1000}
  - {at: 101s, tm: 1015, every: 10ms, until: 101.19s, rate: 1500}
end: 102s
expect:
  - name: the estimated rate stays near the true one
    at: end
    that: abs(clock.stimefac - 3) < 0.3
    known: a tm is timed by its arrival, not by its sending
  - name: the client learns about 4.4
    at: end
    that: abs(clock.stimefac - (3 * 0.5 + 15 / 100 * 0.5 + 19 * 15 * 0.01)) < 0.01
  - {name: the whole burst came, at: end, that: clock.sgtime == 1000 + 20 * 15}
