package hafensim.internal.replay.scenario.check;

import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.recorder.wire.Login;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.engine.History;
import hafensim.internal.replay.engine.Listener;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.expr.Expression;
import hafensim.internal.replay.scenario.expr.Mistake;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.CellField;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.RowKey;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Notes whether the session ever mentions the things that the checks name. A check on something
 * that the session never has would pass or fail whatever the client did.
 */
final class Subjects implements Listener {
  private final History history;

  /** The objects that a check asks about, and that the session has not yet spoken of. */
  private final Set<Long> unseen = new HashSet<>();

  /** The overlays that a check asks about, and that the session has not yet sent. */
  private final Set<Expression.OverlayId> unsent = new HashSet<>();

  private final SortedSet<String> widgets = new TreeSet<>(Login.WIDGETS.keySet());
  private final boolean asksForWidgets;

  /** The widgets of a golden's columns that no frame has had yet. */
  private final Set<RowKey> unshown = new HashSet<>();

  Subjects(List<Expression> expressions, List<Field> golden, History history) {
    golden.stream().flatMap(Subjects::gob).forEach(unseen::add);
    golden.stream().flatMap(Subjects::widget).forEach(unshown::add);
    this.history = history;
    asksForWidgets = expressions.stream().anyMatch(each -> each.tables().contains(Table.WIDGETS));
    for (Expression expression : expressions) {
      unseen.addAll(expression.gobs());
      unsent.addAll(expression.overlays());
    }
  }

  @Override
  public void frame(Frame frame) {
    unshown.removeIf(key -> key.find(frame.view(), frame.player()) != null);
    if (!unseen.isEmpty()) {
      unseen.removeIf(id -> shows(frame, id));
    }
    for (int i = 0; asksForWidgets && i < frame.inputs().size(); i++) {
      if (frame.inputs().get(i).input() instanceof Input.Message message
          && !message.newName().isEmpty()) {
        widgets.add(message.newName());
      }
    }
    for (int i = 0; !unsent.isEmpty() && i < frame.inputs().size(); i++) {
      if (frame.inputs().get(i).input() instanceof Input.ObjectDelta delta) {
        for (Attribute attribute : delta.attributes()) {
          if (attribute instanceof Attribute.OverlaySet set) {
            unsent.remove(new Expression.OverlayId(delta.id(), set.overlay()));
          }
        }
      }
    }
  }

  private static boolean shows(Frame frame, long id) {
    return !frame.view().rows(Table.GOBS, id).isEmpty()
        || frame.inputs().stream()
            .anyMatch(event -> event.input() instanceof Input.OfObject object && object.id() == id);
  }

  static void requireTopics(Check.Condition condition, Outcome outcome) {
    for (Topic topic : condition.expression().requiredTopics()) {
      if (!outcome.topics().contains(topic)) {
        throw condition.locate().apply(0).error(trimmed(topic, outcome));
      }
    }
    if (condition.expression().asksForPlayer() && !outcome.anyPlayer()) {
      throw condition
          .locate()
          .apply(0)
          .error(
              "the session never says which object is the player's, so this would say nothing; use"
                  + " its id");
    }
    for (long id : condition.expression().gobs()) {
      if (outcome.only().leavesOut(id)) {
        throw condition
            .locate()
            .apply(0)
            .error("`only` leaves object " + id + " out, so this would say nothing");
      }
    }
  }

  static String trimmed(Topic topic, Outcome outcome) {
    if (outcome.only().leavesOut(topic)) {
      return "`only` leaves the " + topic + " out, so this would say nothing";
    }
    if (topic == Topic.MOVEMENT) {
      return "it needs movement, which a log from before format 3 does not have; import the"
          + " recording again, or record a new log";
    }
    return "the log was trimmed and has no "
        + topic
        + (topic == Topic.MAP ? ", or is of format 1," : ",")
        + " so this would say nothing; add it to `trim --keep`";
  }

  /** Refuses an object or a resource that the session never names. */
  void requireNamed(Check.Condition condition) {
    Expression expression = condition.expression();
    for (long id : expression.gobs()) {
      if (unseen.contains(id)) {
        throw condition
            .locate()
            .apply(0)
            .error("the session never has an object " + id + ", so the check says nothing of it");
      }
    }
    try {
      expression.checkResourceNames(history.resourceNames());
      expression.checkWidgetNames(widgets);
    } catch (Mistake e) {
      throw condition.locate().apply(e.offset()).error(String.valueOf(e.getMessage()));
    }
  }

  private static Stream<Long> gob(Field field) {
    return Stream.ofNullable(field instanceof CellField cell ? cell.key().gob() : null);
  }

  private static Stream<RowKey> widget(Field field) {
    return Stream.ofNullable(
        field instanceof CellField cell && cell.table() == Table.WIDGETS ? cell.key() : null);
  }

  private boolean isNeverThere(Field field) {
    return gob(field).anyMatch(unseen::contains) || widget(field).anyMatch(unshown::contains);
  }

  /** What the columns that are never there are of. */
  private String missing() {
    return unshown.isEmpty() ? "object" : "widget or object";
  }

  /** Refuses a golden that has only columns of objects or widgets that are never there. */
  void requireNamed(List<Field> golden, Outcome outcome) {
    if (golden.stream()
        .allMatch(
            field -> isNeverThere(field) || !Gaps.ofPlayer(outcome, List.of(field)).isEmpty())) {
      throw new BadInput(
          "the session never has the "
              + missing()
              + " of "
              + FieldPatterns.shorten(golden)
              + ", so the golden would say nothing");
    }
  }

  /** Those of a golden's columns whose object or widget the session never has. */
  Gaps neverThere(List<Field> golden) {
    List<Field> empty = golden.stream().filter(this::isNeverThere).toList();
    return empty.isEmpty()
        ? Gaps.NONE
        : Gaps.NONE.and(
            FieldPatterns.shorten(empty) + " in the golden",
            "the session never has that " + missing());
  }

  /** The things that may be mistyped. That one never comes may also be the point of the check. */
  Gaps neverThere(Expression expression) {
    Gaps gaps = Gaps.NONE;
    for (Expression.OverlayId id : expression.overlays()) {
      if (unsent.contains(id) && !unseen.contains(id.gob())) {
        gaps =
            gaps.and(
                "overlay(" + id.gob() + ", " + id.overlay() + ")",
                "object " + id.gob() + " is never sent an overlay " + id.overlay());
      }
    }
    if (gaps.isEmpty()) {
      for (String column : expression.columnsNeverFound()) {
        gaps =
            gaps.and(
                column,
                column.contains("(")
                    ? "there is no such row in any frame that is tested"
                    : "no row that is tested has a value for it");
      }
    }
    return gaps;
  }
}
