name: after a login the gap dies down, each swing smaller than the last
# In a session like this one, fixtures/cases/calm, the real client swings to +10.5, -5.0 and +2.5,
# and rests at 1.8.
fps: 10
only: clock
given:
  - {at: 300ms, tm: 86000000, every: 5s} # At the live server's rate, 3.29.
end: 10m
expect:
  - {name: it first falls behind, at: 1m, that: clock.gap > 9}
  - {name: the first swing stays under 12, always: abs(clock.gap) < 12, during: 1s..}
  - {name: the second stays under 6, always: abs(clock.gap) < 6, during: 2m..}
  - {name: the third stays under 3, always: abs(clock.gap) < 3, during: 4m..}
  - {name: it rests under 2, never: t >= 8m and abs(clock.gap) >= 2}
  - {name: the rate is learned, at: end, that: abs(clock.stimefac - 3.29) < 0.001}
