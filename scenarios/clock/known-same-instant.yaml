name: two server times at one instant make the clock NaN for good
log: ../../fixtures/cases/same-instant/session.rec # They come at 10s.
resources: ../../fixtures/resources
fps: 60
only: clock
given:
  - {at: 15s, tm: 86549040, inc: false}
expect:
  - name: the clock is always a number
    never: isnan(clock.gtime)
    known: the second server time's step is divided by no time at all
  - {name: it is sound until then, never: isnan(clock.gtime), during: ..10s}
  - name: not even a full server time repairs it, since the rates stay
    always: isnan(clock.gtime) and isnan(clock.ctimefac) and isnan(clock.stimefac)
    during: 11s..
