name: a flower menu tells the server which petal was picked
# Copy this file to test a window or a menu that the server opens.
fps: 10
given:
  # `sm` is the @RName of FlowerMenu in the client's source. `menu` is this file's own name for it.
  - {at: 0.5s, widget: menu, create: sm, parent: root, place: [{x: 300, y: 300}], args: [Chop, Pick]}
  - {at: 1s, key: "2"}
  # Nothing answers the client, so the scenario sends the server's reply.
  - {at: 1.5s, widget: menu, message: act, args: [1]}
end: 3s
expect:
  - {name: it waits for the player, at: 0.9s, that: 'widget("menu").visible and sent("cl").count == 0'}
  # `sent` is what the client said to the server: here the petal, counted from 0, and the keys held.
  - {name: it names the second petal, at: 1.4s, that: 'sent("cl").arguments == "1 0"'}
  - {name: it answers once, at: 1.4s, that: 'sent("cl").count == 1'}
  - {name: it closes, at: end, that: absent(widget("menu"))}
