name: the clock recovers from a long frame
log: ../../fixtures/cases/hitch/session.rec
resources: ../../fixtures/resources
fps: 60
only: [clock, objects]
stall: [57s@26s]
set: [smoke=off@20s]
expect:
  - always: clock.gtime >= prev(clock.gtime)
    during: 1s..15m
  - at: 10m
    that: abs(clock.gap) < 1
  - never: plumes.shown > 0
    during: 21s..15m
  - when: clock.ctimefac / clock.stimefac > 1.2
    eventually: clock.ctimefac / clock.stimefac < 1.1
    within: 2m
golden:
  fields: [clock.*]
  every: 10s
