name: lost steps freeze a walker, and the next one makes it jump
fps: 10
given:
  - {at: 1s, gob: 7, walk: {vx: 22, for: 6s}}
drop: [{kind: step, during: 2.1s..4.9s}]
end: 6s
expect:
  - {name: it goes on for half a second, always: position(7).x == 33, during: 2.6s..4.9s}
  - always: travelled(7) < 22
    during: 2s..6s
    known: the client never glides to where a step says
