name: ctrl+o opens the options
# Copy this file to test a key of your own. A replay starts with the default keys, and no saved ones.
fps: 10
given:
  # It goes through your client's own event code, so a widget that has the focus may take it first.
  - {at: 0.5s, key: ctrl+o}
end: 1s
expect:
  # A widget that the client makes by itself goes by its parent and its class.
  # To list them, run: hafensim state THIS_FILE --client JAR --at 1s --table widgets
  - {name: they start closed, at: 0.4s, that: not widget("gameui/OptWnd").visible}
  - {name: the key opens them, at: end, that: widget("gameui/OptWnd").visible}
