name: a delta counts only if its frame is past the last one seen
fps: 1
given:
  - {at: 1s, gob: 7, frame: 10, move: {x: 11}}
  - {at: 2s, gob: 7, frame: 10, move: {x: 22}}
  - {at: 3s, gob: 7, frame: 9, move: {x: 33}}
  - {at: 3s, gob: 7, frame: 10, remove: true}
  - {at: 4s, gob: 7, frame: 11, move: {x: 44}}
  - {gob: 7, frame: 13} # A delta with nothing that matters here still moves the frame on.
  - {gob: 7, frame: 12, move: {x: 55}}
  - {at: 5s, gob: 7, frame: 14, remove: true}
end: 5s
expect:
  - {name: a repeat is dropped, at: 2s, that: gob(7).x == 11}
  - {name: an older delta and a stale removal are dropped, at: 3s, that: gob(7).x == 11}
  - {name: only the newer frames count, at: 4s, that: gob(7).x == 44}
  - {name: a newer removal counts, at: 5s, that: absent(gob(7)) and gobs.count == 0}
