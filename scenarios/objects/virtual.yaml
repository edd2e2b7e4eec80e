name: a virtual object leaves once it has no drawable and no overlay
fps: 1
resources: ../../fixtures/resources
given:
  - {at: 1s, gob: 7, virtual: true, overlay: {id: 1, resource: gfx/fx/marker, persistent: false}}
  - {gob: 8, virtual: true, drawable: gfx/terobjs/kiln}
  - {gob: 9, move: {x: 11}}
  - {at: 2s, gob: 7, finish: 1}
  - {at: 3s, gob: 7, drawable: gfx/terobjs/kiln}
  - {at: 4s, gob: 7, init: true, drawable: gfx/terobjs/kiln}
end: 4s
expect:
  - {name: an overlay keeps it, at: 1s, that: gob(7).virtual}
  - {name: it leaves when that plays out, at: 2s, that: absent(gob(7))}
  - {name: a later delta does not bring it back, at: 3s, that: absent(gob(7))}
  - {name: a fresh start brings it back, at: 4s, that: not gob(7).virtual}
  - {name: a drawn one and a bare real one stay, always: present(gob(8)) and present(gob(9))}
