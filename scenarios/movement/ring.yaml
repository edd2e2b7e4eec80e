name: a ring of followers crashes the client
fps: 1
given:
  - {at: 1s, gob: 7, follow: 8}
  - {at: 1s, gob: 8, move: {x: 11}}
  - {at: 2s, gob: 8, follow: 7}
end: 3s
expect:
  - {crash: true, during: 2s..2s}
