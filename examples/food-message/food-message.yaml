# dolda2000/hafen-client 2f302acf2. The food meter queues its message for a loader, and then clears
# the field that the message reads. A replay never runs a task early, so this needs no `late:`.
name: the food meter tells what was gained
fps: 10
# The one file there is made up: a food event with a colour and a name.
resources: res
given:
  - {at: 0.5s, widget: sheet, create: chr, parent: gameui, place: [chr]}
  - {at: 0.5s, widget: base, create: battr, parent: sheet, place: [tab]}
  - {at: 1s, widget: base, message: food, args: [10.0, {resource: scripted/food}, 10.0]}
  - {at: 1s, widget: base, message: ftrig, args: [{resource: scripted/food}]}
end: 2s
expect:
  - crash: false
