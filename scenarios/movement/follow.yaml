name: a follower is drawn wherever its target is, and only its own kind of stop ends that
fps: 10
given:
  - {at: 1s, player: 7}
  - {gob: 7, move: {y: 11}, follow: 8}
  - {at: 2s, gob: 8, walk: {vx: 11, for: 3s}}
  - {at: 3s, gob: 7, stop: [walking, homing]}
  - {at: 4s, gob: 7, stop: following}
end: 4s
expect:
  - {name: with no target it stays, at: 1.9s, that: position(player).y == 11}
  - {always: 'distance(player, 8) == 0 and moves.count == 2', during: 2s..3.9s}
  - {at: 4s, that: position(player).y == 11 and position(player).mode == "still"}
