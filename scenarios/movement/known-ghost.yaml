name: a delta that comes after its object's removal brings it back for good
fps: 1
given:
  - {at: 1s, gob: 9, move: {x: 11}}
  - {at: 2s, gob: 9, move: {x: 22}}
  - {at: 3s, gob: 9, remove: true}
delay: [{kind: delta, during: 2s..2s, by: 2s}]
end: 30s
expect:
  - {at: 3s, that: absent(gob(9))}
  - {at: end, that: absent(gob(9)), known: a removal leaves the kept frame alone}
