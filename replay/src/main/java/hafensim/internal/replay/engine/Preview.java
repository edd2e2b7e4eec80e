package hafensim.internal.replay.engine;

import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.wire.Grids;
import hafensim.internal.recorder.wire.Login;
import hafensim.internal.recorder.wire.OwnLogin;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Facts about a session that are read ahead from the start of its log. The player's id is one,
 * since a server sends it when it opens the interface, and a log has it only later.
 *
 * @param lengthy whether it has many events or objects
 */
record Preview(
    Login login,
    boolean ownLogin,
    boolean ownTiles,
    boolean lengthy,
    List<Input.PlayerAction> actions) {
  /** This is the preview of a log that cannot be read twice. */
  static final Preview UNKNOWN = new Preview(Login.NOBODY, false, false, true, List.of());

  private static final int MANY_EVENTS = 20_000;
  private static final int MANY_OBJECTS = 500;

  static Preview of(Log log) {
    long player = Input.Player.NONE;
    Map<Long, Attribute.Move> places = new LinkedHashMap<>();
    Set<Long> gobs = new HashSet<>();
    List<Input.PlayerAction> actions = new ArrayList<>();
    int events = 0;
    OwnLogin own = new OwnLogin();
    boolean ownTiles = false;
    try {
      for (Event event = log.next(); event != null && events++ < MANY_EVENTS; event = log.next()) {
        own.see(event);
        ownTiles |= Grids.isRecorded(event.input());
        if (event.input() instanceof Input.Player named && player == Input.Player.NONE) {
          player = named.gob();
        } else if (event.input() instanceof Input.PlayerAction done) {
          actions.add(done);
        } else if (event.input() instanceof Input.ObjectDelta delta) {
          gobs.add(delta.id());
          for (Attribute attribute : delta.attributes()) {
            if (attribute instanceof Attribute.Move place) {
              places.putIfAbsent(delta.id(), place);
            }
          }
        }
      }
    } catch (BadInput e) {
      // The replay itself will say what is wrong with the log.
    }
    Attribute.Move first = places.values().stream().findFirst().orElse(Login.NOBODY.place());
    return new Preview(
        new Login(player, places.getOrDefault(player, first)),
        own.isFound(),
        ownTiles,
        events > MANY_EVENTS || gobs.size() > MANY_OBJECTS,
        actions);
  }
}
