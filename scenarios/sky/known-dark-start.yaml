name: a fade that starts before any light crashes the client
fps: 4
given:
  - {at: 1.1s, light: {amb: "#808080"}, inc: true}
end: 3s
expect:
  - name: the client survives
    crash: false
    known: the fade has no light to start from
  - {name: it crashes in the next frame, crash: never set, during: 1.1s..1.25s}
