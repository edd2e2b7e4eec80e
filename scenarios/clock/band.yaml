name: at a steady frame rate, the clock's rate keeps within 10% of the server's
# A long frame breaks this. `hafensim sweep scenarios/clock/band.yaml --faults stall` finds one.
only: clock
given:
  - {at: 300ms, tm: 86000000, every: 5s}
end: 3m
expect:
  # The last step towards the edge may cross it, by 0.02 times the length of a frame.
  - always: max(clock.ctimefac / clock.stimefac, clock.stimefac / clock.ctimefac) < 1.105
