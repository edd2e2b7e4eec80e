name: a homing object goes towards its target's position, or its point while there is no target
fps: 10
given:
  - {at: 1s, gob: 7, homing: {target: 8, y: 110, speed: 11}}
  - {at: 2s, gob: 8, move: {x: 22}}
  - {at: 5s, gob: 7, move: {x: 11}}
end: 5s
expect:
  - {at: 1.9s, that: 'position(7).x == 0 and near(position(7).y, 9.9, 0.001)'}
  - {name: it turns at once, at: 2s, that: 'position(7).y == 0 and near(position(7).x, 10.89, 0.001)'}
  - {name: it stops at the target, at: 4.9s, that: 'distance(7, 8) == 0'}
  - {name: a move starts the way again, at: 5s, that: 'near(position(7).x, 11.99, 0.001)'}
