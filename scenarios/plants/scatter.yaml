name: a crop's sprouts are placed by its object's id, and a lower setting keeps the first ones
# The places are the real client's, for this id, from fixtures/cases/fields/sprouts.csv.
fps: 1
resources: ../../fixtures/resources # Its wheat has 20 sprouts.
set: crops=10@2s
given:
  - {at: 1s, gob: 1974970828, drawable: {resource: gfx/terobjs/plants/wheat, bytes: "03"}}
end: 2s
expect:
  - name: the first sprout is where the client puts it
    always: sprout(1974970828, 0).x == -2.8499815464019775 and sprout(1974970828, 0).y == -1.7195405960083008
  - name: the second has the client's variant and turn
    always: sprout(1974970828, 1).mesh == 31 and sprout(1974970828, 1).angle == 1.513687014579773
  - {name: all are drawn at first, at: 1s, that: sprouts.drawn == 20}
  - {name: then only those two, at: 2s, that: sprouts.drawn == 20 * 10 / 100}
