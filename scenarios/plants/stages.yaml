name: a crop is rebuilt from the meshes of its stage, and a composite has no sprouts
fps: 1
given:
  - resource: [{name: gfx/pumpkin, plant: growing, sprouts: 1, meshes: [0, 10, 25]}, gfx/body]
  - {at: 1s, gob: 7, drawable: {resource: gfx/pumpkin, bytes: "00"}}
  - {at: 2s, gob: 7, drawable: {resource: gfx/pumpkin, bytes: "02"}}
  - {at: 3s, gob: 7, composite: gfx/body}
end: 3s
expect:
  - {name: stage 0 has meshes 0 to 9, at: 1s, that: "sprout(7, 0).mesh == 0"}
  - {name: stage 2 has meshes 20 to 29, at: 2s, that: "sprout(7, 0).mesh == 25"}
  - name: a lone sprout stays near the middle of its tile
    always: max(abs(sprout(7, 0).x), abs(sprout(7, 0).y)) <= 2.2
    during: ..2s
  - {name: a composite replaces the plant, at: 3s, that: sprouts.drawn == 0 and gobs.count == 1}
