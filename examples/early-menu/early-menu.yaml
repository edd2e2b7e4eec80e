# EnderWiggin/hafen-client e15faeb6e. Widgets are built side by side, so the small menu can be
# ready before the game's interface that it goes into.
name: the action menu can be built before the game's interface
given:
  - {at: 1s, widget: gameui, destroy: true}
  - {at: 2s, widget: menu, create: scm}
  - {at: 3s, widget: gameui, create: gameui, parent: root, place: [{x: 0, y: 0}], args: [anyone, 7, ""]}
  - {at: 3s, widget: mapview, create: mapview, parent: gameui, place: [mapview], args: [{x: 800, y: 600}, {x: 0, y: 0}, 7]}
  - {at: 3s, widget: menu, parent: gameui, place: [menu]}
end: 4s
expect:
  - crash: false
  - {at: end, that: widget("menu").visible}
