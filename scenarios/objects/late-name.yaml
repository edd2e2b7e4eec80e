name: an attribute whose resource has no name holds up all that follows on its object
fps: 1
given:
  - {at: 1s, gob: 7, drawable: gfx/terobjs/kiln}
  - {gob: 8, move: {x: 11}, overlay: {id: 1, resource: gfx/fx/marker}}
  - {gob: 9, move: {x: 11}}
  - {at: 2s, gob: 9, drawable: gfx/terobjs/kiln, move: {x: 22}}
  - {at: 3s, gob: 8, remove: true}
  - {at: 4s, resource: [gfx/terobjs/kiln, gfx/fx/marker]}
end: 4s
expect:
  - {name: a new object does not join, never: present(gob(7)), during: ..3s}
  - {name: one that has joined stays as it was, always: gob(9).x == 11, during: ..3s}
  - {name: the name lets both through, when: absent(gob(7)), eventually: present(gob(7)) and gob(9).x == 22}
  - {name: one removed while it waits never joins, never: present(gob(8))}
