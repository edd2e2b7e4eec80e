package hafensim.internal.replay.client.guest.drive;

import hafensim.internal.recorder.resource.ResourceFinder;
import hafensim.internal.recorder.wire.AbsentWidgets;
import hafensim.internal.recorder.wire.Login;
import hafensim.internal.recorder.wire.RecordedMessage;
import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of a recording's messages a client gets, and keeps their text out of crash reports.
 */
final class RecordedWidgets {
  private static final int SHORTEST_TEXT = 2;

  private final ResourceFinder finder;
  private final boolean ownLogin;
  private final AbsentWidgets absent = new AbsentWidgets();
  private final SortedSet<String> missing = new TreeSet<>();
  private final Set<String> texts = new HashSet<>();
  private boolean transfers;
  private boolean lacksLogin;

  RecordedWidgets(ResourceFinder finder, boolean ownLogin) {
    this.finder = finder;
    this.ownLogin = ownLogin;
  }

  /** Gives what to send in its place. Takes the ids of the widgets that there are. */
  List<Input.Message> pass(Input.Message sent, Set<Integer> present) {
    WidgetMessage message = WidgetMessage.in(sent);
    boolean fits = ownLogin || fitsBesideOurLogin(message, present);
    lacksLogin |= !fits && message instanceof WidgetMessage.Create;
    RecordedMessage.values(message)
        .filter(Value.Text.class::isInstance)
        .forEach(text -> texts.add(((Value.Text) text).text().strip()));
    return absent.pass(
        sent,
        fits && (!(message instanceof WidgetMessage.Create create) || canCreate(create.type())));
  }

  /** A part of a session may speak of widgets that it never creates, or use the ids of ours. */
  private static boolean fitsBesideOurLogin(@Nullable WidgetMessage message, Set<Integer> present) {
    if (message instanceof WidgetMessage.Create create) {
      return !present.contains(create.id())
          && !Login.WIDGETS.containsKey(create.type())
          && (create.parent() == WidgetMessage.NO_PARENT || present.contains(create.parent()));
    }
    return message != null
        && present.contains(message.id())
        && (!(message instanceof WidgetMessage.Add add) || present.contains(add.parent()));
  }

  private boolean canCreate(String type) {
    Input.ResourceName code = AbsentWidgets.codeOf(type);
    if (code != null && !finder.runs(code)) {
      missing.add(code.name() + (code.version() < 0 ? "" : " v" + code.version()));
      return false;
    }
    transfers |= type.equals(RecordedMessage.TRANSFER);
    return !type.equals(RecordedMessage.TRANSFER);
  }

  /** Whether it may name a widget that was left out, so that a failure would say nothing. */
  boolean mayNameAbsent(Input.Message sent) {
    return RecordedMessage.values(WidgetMessage.in(sent))
        .anyMatch(value -> value instanceof Value.Scalar id && absent.has(id.asInt()));
  }

  String missing() {
    return String.join(", ", missing);
  }

  /** A client's exception may quote a message, which may be chat or a name. */
  String withoutText(String line) {
    List<String> quoted =
        texts.stream()
            .filter(text -> text.length() >= SHORTEST_TEXT && line.contains(text))
            .sorted(
                Comparator.comparingInt(String::length)
                    .reversed()
                    .thenComparing(Comparator.naturalOrder()))
            .toList();
    String rest = line;
    for (String text : quoted) {
      rest = rest.replaceAll("(?<![\\w.$/])" + Pattern.quote(text) + "(?![\\w$/])", "(text)");
    }
    return rest;
  }

  List<Gap> gaps() {
    List<Gap> gaps = new ArrayList<>();
    if (lacksLogin) {
      gaps.add(
          Gap.of(
                  "some of the recording's widgets",
                  "it has no gameui with a map view, and they do not fit into ours")
              .in(Topic.INTERFACE.fields()));
    }
    if (!missing.isEmpty()) {
      gaps.add(
          Gap.of(
                  absent.count() + " of the recording's widget messages",
                  "they need the code of " + missing())
              .remedy("--resources says where to look"));
    }
    if (transfers) {
      gaps.add(Gap.of("the recording's move to another server", "a replay is of one session"));
    }
    return gaps;
  }
}
