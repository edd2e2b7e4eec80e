name: a walker waits at the end that a step gives, and the same walk sent again changes nothing
fps: 10
given:
  - {at: 1s, gob: 7, walk: {vx: 11}, step: {time: 0s, end: 250ms}}
  - {at: 2s, gob: 7, walk: {vx: 11}}
  - {at: 3s, gob: 7, walk: {x: 110, vy: 11}}
end: 4s
expect:
  - {always: position(7).x == 2.75 and position(7).mode == "walking", during: 1.3s..2.9s}
  - {name: another walk starts afresh, at: 4s, that: position(7).x == 110 and position(7).y == 5.5}
