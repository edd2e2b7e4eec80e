name: a long frame carries the clock's rate far outside its band
# The band is tested before the push, and the push grows with the frame's length.
log: ../../fixtures/cases/hitch/session.rec
resources: ../../fixtures/resources
fps: 60
only: clock
stall: 57s@26s
end: 90s
expect:
  - name: the rate stays near the band
    always: clock.ctimefac / clock.stimefac < 1.11
    known: one frame of 57 s takes 57 s of push
  - name: the real client is 27% over, to the bit
    at: 83.55s
    that: clock.ctimefac == 4.021430027156427 and clock.stimefac == 3.160749519042282
