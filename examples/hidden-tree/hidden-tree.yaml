# EnderWiggin/hafen-client dcf7fc9a1. A loader's task puts an unhidden tree back into the scene, and
# the tree's removal can overtake it. `sweep --faults race` found the item of `late:`.
name: a tree can be unhidden just as it leaves
fps: 10
set: [my.hideTrees=true@0.5s, my.hideTrees=false@1s]
late:
  - {task: haven.Gob.updateVisibility, gob: 7, during: 1s..1.1s}
given:
  - {at: 0s, gob: 7, move: {x: 20}, drawable: gfx/terobjs/trees/pine}
  - {at: 1.1s, gob: 7, remove: true}
end: 2s
expect:
  - crash: false
