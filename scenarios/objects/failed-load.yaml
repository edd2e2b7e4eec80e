name: a resource that fails to load crashes the client, once something is built from it
given:
  - resource: [{name: gfx/terobjs/kiln, loadTime: 1s, fails: true}, gfx/terobjs/cairn]
  - {at: 1s, gob: 8, drawable: gfx/terobjs/cairn}
  - {at: 3s, gob: 7, drawable: gfx/terobjs/kiln}
end: 5s
expect:
  - {at: 2.9s, that: gobs.count == 1}
  - {crash: failed to load, during: 3s..3.1s}
