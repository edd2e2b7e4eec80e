name: a forageable draws its count and its places, and each mesh or link of a variant is a part
# Object 1974970887 is the real client's, from fixtures/cases/fields/sprouts.csv.
fps: 1
given:
  - resource: {name: gfx/berry, plant: gaussian, sprouts: [3, 9], radius: 1.5, meshes: [0, 1, 2]}
  - resource: {name: gfx/herb, plant: gaussian, sprouts: [4, 4], meshes: [1, 1], links: [1]}
  - {at: 1s, gob: 1974970887, drawable: gfx/berry}
  - {gob: 7, drawable: gfx/herb}
end: 1s
expect:
  - name: the first sprout is the client's
    always: sprout(1974970887, 0).mesh == 2 and sprout(1974970887, 0).x == 2.524451732635498
  - name: the second sprout is the client's
    always: sprout(1974970887, 1).mesh == 0 and sprout(1974970887, 1).y == 0.9353692531585693
  - {name: two meshes and a link make three parts, always: gob(7).sprouts == 4 * 3}
  - {name: they stand in one place, always: "sprout(7, 0).x == sprout(7, 2).x"}
