name: while server times are lost, the clock runs on at the rate that it has learned
log: ../../fixtures/cases/calm/session.rec
resources: ../../fixtures/resources
fps: 4
only: clock
drop: {kind: tm, during: 22s..52s}
end: 1m
expect:
  - name: nothing is learned in the silence
    always: clock.stimefac == prev(clock.stimefac) and clock.epoch < 22
    during: 22s..52s
  - name: the server is projected from its last server time
    always: abs(clock.projected - clock.sgtime - (t - clock.epoch) * clock.stimefac) < 0.000001
  - name: the next server time, about 115 on, causes no jump
    always: abs(clock.gtime - prev(clock.gtime) - 0.25 * prev(clock.ctimefac)) < 0.000001
    during: 1s..
  - {name: server times come again, at: end, that: clock.epoch > 52}
