name: a crop with no mesh for its stage crashes the client
fps: 1
given:
  - resource: {name: gfx/wheat, plant: growing, sprouts: 20, meshes: [0, 10]}
  - {at: 1s, gob: 7, drawable: {resource: gfx/wheat, bytes: "01"}}
  - {at: 3s, gob: 7, drawable: {resource: gfx/wheat, bytes: "02"}}
end: 4s
expect:
  - {name: a stage that it has is fine, at: 2s, that: sprouts.drawn == 20}
  - {name: a stage that it lacks crashes, crash: no mesh for growth stage 2, during: 3s..3s}
