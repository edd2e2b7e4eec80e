name: the end of a homing does not end a walk
fps: 10
given:
  - {at: 1s, gob: 7, walk: {vx: 11, for: 3s}}
  - {at: 2s, gob: 7, stop: homing}
end: 3s
expect:
  - {always: position(7).mode == "walking", during: 1s..3s}
