name: a walker moves at 0.9 of its speed, and each step pushes it on
fps: 10
given:
  - {at: 1s, gob: 7, walk: {vx: 11, for: 2s, steps: 500ms}}
end: 4s
expect:
  # The frame at 1s counts its whole 0.1s.
  - {name: it lags between steps, at: 1.4s, that: 'near(position(7).x, 11 * 0.9 * 0.5, 0.001)'}
  - {name: a step makes up the lag, at: 1.5s, that: 'near(position(7).x, 11 * (0.5 + 0.09), 0.001)'}
  - {name: its position stays where it was sent, at: 2.9s, that: gob(7).x == 0 and moves.count == 1}
  - {name: it ends where the server says, at: 3s, that: position(7).x == 22 and position(7).mode == "still"}
