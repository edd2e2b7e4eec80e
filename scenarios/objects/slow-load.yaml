name: whatever needs a resource waits until it has loaded, and nothing else does
given:
  - resource:
      - {name: gfx/terobjs/kiln, loadTime: 3s}
      - {name: gfx/fx/wet, loadTime: 2s}
      - {name: gfx/terobjs/well, loadTime: never}
      - gfx/terobjs/cairn
  - {at: 1s, gob: 7, drawable: gfx/terobjs/kiln}
  - {gob: 8, drawable: gfx/terobjs/cairn}
  - {gob: 9, drawable: gfx/terobjs/well}
  - {wth: {wet: ["#204060", 8]}}
end: 5s
expect:
  - {always: present(gob(8)) and gobs.count == 1, during: 1s..2.99s}
  - {always: present(gob(7)) and gobs.count == 2, during: 3s..}
  - {always: gfx/fx/wet in weather.held and count(weather.drawn) == 0, during: 1s..1.99s}
  - {always: gfx/fx/wet in weather.drawn, during: 2s..}
