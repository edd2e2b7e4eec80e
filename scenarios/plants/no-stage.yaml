name: a crop with no state byte crashes the client
fps: 1
given:
  - resource: {name: gfx/wheat, plant: growing, sprouts: 20}
  - {at: 2s, gob: 7, drawable: gfx/wheat}
end: 3s
expect:
  - {name: it crashes as it is built, crash: true, during: 2s..2s}
