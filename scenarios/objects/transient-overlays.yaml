name: a transient overlay is added only if its id is newer than the last, and ids wrap round
fps: 1
given:
  - resource: gfx/spark
  - {at: 1s, gob: 7, overlay: {id: 2147483646, resource: gfx/spark, persistent: false}}
  - {at: 2s, gob: 7, overlay: {id: 5, resource: gfx/spark, persistent: false}}
  - {at: 3s, gob: 7, finish: 5}
  - {at: 4s, gob: 7, overlay: {id: 5, resource: gfx/spark, persistent: false}}
  - {gob: 7, overlay: {id: 4, resource: gfx/spark, persistent: false}}
  - {gob: 7, overlay: {id: 3, resource: gfx/spark}}
end: 4s
expect:
  - {name: the first is always added, at: 1s, that: "present(overlay(7, 2147483646))"}
  - {name: 5 is newer than the top of the range, at: 2s, that: "present(overlay(7, 5))"}
  - {name: one that has played out is not replayed, always: "absent(overlay(7, 5))", during: 3s..}
  - {name: an older id is ignored, never: "present(overlay(7, 4))"}
  - {name: a persistent one is added whatever its id, at: 4s, that: "present(overlay(7, 3))"}
