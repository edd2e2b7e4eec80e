package hafensim.internal.replay.serve;

import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.resource.Addresses;
import hafensim.internal.recorder.wire.AbsentWidgets;
import hafensim.internal.recorder.wire.Login;
import hafensim.internal.recorder.wire.OwnLogin;
import hafensim.internal.recorder.wire.RecordedMessage;
import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * Decides which of a session's widgets a whole client is sent, and which interface is under them.
 */
final class ShownWidgets {
  /** What is on the screen before a scenario's widgets. */
  enum Base {
    MAP_VIEW,
    GAME_UI,
    /** The session logs in by itself. */
    OWN
  }

  final Base base;
  private final ServedResources resources;
  private final AbsentWidgets absent = new AbsentWidgets();
  private final boolean wantsGameUi;

  ShownWidgets(Outline outline, ServedResources resources, Viewing viewing) {
    this.resources = resources;
    boolean own = outline.login.isFound();
    wantsGameUi = own || outline.usesGameUi || resources.hasStandIns();
    base =
        !wantsGameUi || !resources.whyNoGameUi().isEmpty() || (own && viewing.follow() != null)
            ? Base.MAP_VIEW
            : own ? Base.OWN : Base.GAME_UI;
    if (base == Base.MAP_VIEW && own) {
      outline.recordedWidgets.forEach(absent::add);
    } else if (base == Base.MAP_VIEW) {
      absent.add(Login.GAME_UI);
    }
  }

  /** Gives what to send in its place. */
  List<Input.Message> pass(Input.Message sent) {
    WidgetMessage message = WidgetMessage.in(sent);
    boolean possible =
        !leadsAway(sent)
            && sent.resources().stream().noneMatch(resources::lacks)
            && !(message instanceof WidgetMessage.Create create
                && (resources.lacksCode(create.type())
                    || (base != Base.OWN && create.type().equals(OwnLogin.GAME_UI))));
    return base != Base.OWN && sent.recorded() ? List.of() : absent.pass(sent, possible);
  }

  /** Any text may be taken for a resource's name, and one widget logs in to another server. */
  static boolean leadsAway(Input.Message sent) {
    WidgetMessage message = WidgetMessage.in(sent);
    if (message instanceof WidgetMessage.Create create
        && (create.type().equals(RecordedMessage.TRANSFER)
            || Addresses.isOne(create.type().replaceFirst(":[0-9]+$", "")))) {
      return true;
    }
    return Addresses.areIn(sent.bytes())
        || RecordedMessage.values(message)
            .anyMatch(
                value ->
                    value instanceof Value.Text text
                        && (text.text().matches("(?s)/\\w+/.*") || text.text().contains("../")));
  }

  /** Goes through the session's messages, and says what is left out of them. */
  List<String> limits(ServedSession served) {
    try (Log log = served.source().open()) {
      for (Event event = log.next(); event != null; event = log.next()) {
        if (event.input() instanceof Input.Message message) {
          pass(message);
        }
      }
    }
    List<String> limits = new ArrayList<>();
    if (wantsGameUi && base == Base.MAP_VIEW) {
      limits.add(
          "not shown: gameui and the widgets in it, "
              + (resources.whyNoGameUi().isEmpty()
                  ? "since --follow needs a map view of ours"
                  : resources.whyNoGameUi()));
    }
    if (absent.count() > 0) {
      limits.add(
          "widget messages that are not sent, since they need what is missing or hold an address: "
              + absent.count());
    }
    return limits;
  }
}
