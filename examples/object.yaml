name: an object is drawn where the server puts it, until it is removed
# `given` is what the server sends. `expect` is what your client's own code should make of it.
# Copy this file to test an option that hides, marks or moves objects.
fps: 10
given:
  # A resource that you do not have gets a blank stand-in, so any name will do.
  - {at: 0.5s, resource: gfx/terobjs/kiln}
  - {at: 0.5s, gob: 7, move: {x: 11, y: 22}, drawable: gfx/terobjs/kiln}
  - {at: 1.5s, gob: 7, remove: true}
end: 2s
expect:
  - {name: it is in its place, at: 1s, that: position(7).x == 11 and position(7).y == 22}
  # A part is anything that the client holds on an object, and its nodes are what it has in the scene:
  # here the drawable itself, and then its sprite.
  # To list them, run: hafensim state THIS_FILE --client JAR --at 1s --table parts
  - {name: it is drawn, at: 1s, that: 'part(7, "haven.ResDrawable").nodes > 1'}
  - {name: it is gone, at: end, that: absent(gob(7))}
