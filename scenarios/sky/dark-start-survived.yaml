name: a fade from no light is harmless if its first frame already ends it
log: ../../fixtures/cases/dark-start/session.rec # Its only light is a fade, at 2.005s.
fps: 4
delay: {kind: light, by: 1s}
stall: 2s@3s
end: 6s
expect:
  - crash: false
  - {name: the light has not come yet, at: 2.75s, that: absent(light.amb)}
  - {name: a frame of 2.25 s lands on the target, at: 5s, that: light.amb == "#350955"}
