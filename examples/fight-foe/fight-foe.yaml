# EnderWiggin/hafen-client 155669b25.
name: the mark moves to the new foe, and the last foe can leave
given:
  - {at: 0s, gob: 7, move: {x: 20}, composite: gfx/kritter/fox/fox}
  - {at: 0s, gob: 8, move: {x: 40}, composite: gfx/kritter/boar/boar}
  - {at: 1s, widget: fight, create: frv, parent: gameui, place: [fight]}
  - {at: 1s, widget: fight, message: new, args: [7, 0, 0, 0]}
  - {at: 1s, widget: fight, message: new, args: [8, 0, 0, 0]}
  - {at: 2s, widget: fight, message: cur, args: [7]}
  - {at: 3s, widget: fight, message: cur, args: [8]}
  - {at: 4s, widget: fight, message: del, args: [8]}
end: 5s
expect:
  - {at: 2.5s, that: gob(7).my.target and not gob(8).my.target}
  - {at: 3.5s, that: gob(8).my.target and not gob(7).my.target}
  - crash: false
