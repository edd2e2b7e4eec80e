package hafensim.internal.replay.client.guest.drive;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.recorder.wire.Login;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.boot.RequiredMethod;
import hafensim.internal.replay.client.guest.boot.WhileTaking;
import hafensim.internal.replay.client.guest.outside.Outside;
import hafensim.internal.replay.client.guest.read.Widgets;
import hafensim.internal.replay.output.text.InterfaceText;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Input;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Gives a client the messages to its interface, and ties what goes wrong to a scenario's line. */
final class WidgetFeed {
  private static final int MOST_GAPS = 5;

  private final LoadedClient client;
  private final Outside outside;
  private final GameSession session;
  private final Widgets widgets;
  private final RecordedWidgets recorded;

  /** The parent of each widget that has been created and not destroyed. */
  private final Map<Integer, Integer> parents =
      new HashMap<>(Map.of(WidgetMessage.ROOT, WidgetMessage.NO_PARENT));

  private final List<Gap> ignored = new ArrayList<>();
  private Input.@Nullable Message current;
  private boolean failed;

  WidgetFeed(
      LoadedClient client,
      Outside outside,
      GameSession session,
      Widgets widgets,
      RecordedWidgets recorded) {
    this.recorded = recorded;
    this.client = client;
    this.outside = outside;
    this.session = session;
    this.widgets = widgets;
  }

  /** One of our own, which the client takes when its threads next run. */
  void post(Payload payload) {
    post(new Input.Message(payload.type(), payload.bytes(), List.of(), "", ""));
  }

  private void post(Input.Message sent) {
    WidgetMessage message = WidgetMessage.in(sent);
    if (message != null && !sent.line().isEmpty()) {
      requireWidgets(message, sent.line());
    }
    if (message instanceof WidgetMessage.Create create) {
      parents.put(create.id(), create.parent());
      boolean known = sent.newName().isEmpty() && Login.WIDGETS.containsKey(create.type());
      widgets.name(create.id(), known ? create.type() : sent.newName());
    } else if (message instanceof WidgetMessage.Add add) {
      parents.put(add.id(), add.parent());
    } else if (message instanceof WidgetMessage.Destroy) {
      forget(message.id());
    }
    session.deliver(new Payload(sent.type(), sent.bytes()));
  }

  private void forget(int id) {
    if (parents.remove(id) != null) {
      widgets.keepName(id);
      Map.copyOf(parents)
          .forEach(
              (child, parent) -> {
                if (parent == id) {
                  forget(child);
                }
              });
    }
  }

  /** No server speaks of a widget that is not there, so that would be no fault of the client's. */
  private void requireWidgets(WidgetMessage message, String line) {
    int parent =
        message instanceof WidgetMessage.Create create
            ? create.parent()
            : message instanceof WidgetMessage.Add add ? add.parent() : WidgetMessage.NO_PARENT;
    boolean creates = message instanceof WidgetMessage.Create;
    String wrong = "";
    if (parents.containsKey(message.id()) == creates) {
      wrong = creates ? "this widget is there already; destroy it first" : absent("this widget");
    } else if (parent != WidgetMessage.NO_PARENT && !parents.containsKey(parent)) {
      wrong = absent("its parent");
    } else if (message instanceof WidgetMessage.Add
        && !Objects.equals(parents.get(message.id()), WidgetMessage.NO_PARENT)) {
      wrong = "this widget has a parent already";
    }
    if (!wrong.isEmpty()) {
      throw new BadInput(line + ": " + wrong);
    }
  }

  private static String absent(String who) {
    return who + " is not there at this time: it is created later, or has been destroyed";
  }

  /** The client works on it at once, as far as its resources allow. */
  void take(Input.Message message) {
    current = message;
    try {
      (message.recorded() ? recorded.pass(message, parents.keySet()) : List.of(message))
          .forEach(this::post);
      outside.threads.settle();
    } catch (RuntimeException e) {
      failed = true;
      throw message.recorded() ? ofTheRecording(message, e) : atItsLine(message, e);
    } finally {
      current = null;
    }
  }

  private RuntimeException ofTheRecording(Input.Message message, RuntimeException thrown) {
    String what = "the recording's " + InterfaceText.of(message);
    return recorded.mayNameAbsent(message)
        ? new BadInput(
            "cannot tell what the client does with "
                + what
                + ", since it may name a widget that was left out. Supply "
                + recorded.missing()
                + " with --resources")
        : new WhileTaking("while it took " + what, thrown);
  }

  private RuntimeException atItsLine(Input.Message message, RuntimeException thrown) {
    Throwable root = ExceptionUtils.getRootCause(thrown);
    // With this exception the client itself says that the message makes no sense.
    if (Peek.is(root, "haven.UI$UIException")) {
      return new BadInput(
          message.line() + ": " + refusal(message, String.valueOf(root.getMessage())));
    }
    boolean ofArguments =
        root instanceof ClassCastException
            || root instanceof ArrayIndexOutOfBoundsException
            || root.getClass().getSimpleName().matches("(Argument|Value)FormatException");
    return new WhileTaking(
        "while it took the message at "
            + message.line()
            + (ofArguments ? "; check the number and types of its `args` and `place`" : ""),
        thrown);
  }

  private String refusal(Input.Message message, String reason) {
    if (WidgetMessage.in(message) instanceof WidgetMessage.Create create
        && withoutWidget(create.id())
        && Peek.get(client.type("haven.Widget"), "types") instanceof Map<?, ?> types
        && !types.containsKey(create.type())) {
      return Suggestions.unknown("widget type", create.type(), new TreeSet<>(types.keySet()));
    }
    return "the client refuses this message: "
        + reason
        + "; check its `parent`, `place` and `args`";
  }

  private boolean withoutWidget(int id) {
    return client.call(RequiredMethod.FIND_WIDGET, session.ui, id) == null;
  }

  /** A widget has found that it does not know a message. That may be a slip in its name. */
  void unhandled() {
    if (current != null && !current.line().isEmpty() && ignored.size() < MOST_GAPS) {
      ignored.add(
          Gap.of("the message at " + current.line(), "that widget knows no message of that name"));
    }
  }

  List<Gap> gaps() {
    List<Gap> gaps = new ArrayList<>(ignored);
    gaps.addAll(recorded.gaps());
    if (!failed
        && Peek.has(session.ui, "queue")
        && Peek.get(Peek.get(session.ui, "queue"), "score") instanceof Map<?, ?> waiting
        && !waiting.isEmpty()) {
      gaps.add(
          Gap.of(
              waiting.keySet().stream()
                  .sorted()
                  .limit(MOST_GAPS)
                  .map(id -> widgets.nameOf((Integer) id))
                  .collect(joining(", ", "the last messages to the widgets ", "")),
              "the client still waits for a resource that they need"));
    }
    return gaps;
  }
}
