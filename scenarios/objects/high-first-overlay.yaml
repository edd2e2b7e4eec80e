name: an object's first transient overlay is added, however high its id
fps: 1
given:
  - resource: gfx/spark
  - {at: 1s, gob: 7, overlay: {id: 5, resource: gfx/spark, persistent: false}}
  - {at: 2s, gob: 8, overlay: {id: 2000000000, resource: gfx/spark, persistent: false}}
end: 2s
expect:
  - {name: a low id, at: 1s, that: overlays.count == 1}
  - {name: an id in the upper half of the range, at: 2s, that: overlays.count == 2}
