package hafensim.internal.replay.scenario.check;

import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.engine.Listener;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.expr.ClassName;
import hafensim.internal.replay.scenario.expr.Expression;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.view.CellField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.RowKey;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Thing;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the classes that a scenario names but that neither the client nor the session has. No part
 * or widget could have such a class, so {@code absent(part(...))} would always pass.
 */
public final class ClassNames implements Listener {
  /** The game's resources and our stand-ins bring these, so the client's own files cannot tell. */
  private static final Pattern BROUGHT = Pattern.compile("(haven\\.res|hafensim)\\..*");

  private final @Nullable ClientBuild client;
  private final Set<ClassName> unknown = new LinkedHashSet<>();

  /** The same for the names of messages, which resource code may send too. */
  private final Set<String> unsent = new LinkedHashSet<>();

  ClassNames(List<Expression> expressions, List<Field> golden, @Nullable ClientBuild client) {
    this.client = client;
    expressions.forEach(expression -> unknown.addAll(expression.classes()));
    unknown.addAll(of(golden));
    expressions.forEach(expression -> unsent.addAll(expression.messages()));
    unsent.removeIf(name -> client == null || client.hasText(name));
    unknown.removeIf(
        name -> client == null || client.classNames().stream().anyMatch(name::matches));
  }

  /** Throws {@link BadInput} for such a class, where one frame is all that there is to go by. */
  public static void require(Expression expression, Frame frame, @Nullable ClientBuild client) {
    ClassNames names = new ClassNames(List.of(expression), List.of(), client);
    names.frame(frame);
    names.require(expression.classes(), (name, why) -> new BadInput(why));
  }

  static List<ClassName> of(List<Field> golden) {
    return golden.stream()
        .flatMap(
            field ->
                field instanceof CellField cell
                        && cell.table() == Table.PARTS
                        && cell.key().values().get(1) instanceof Datum.Text name
                    ? Stream.of(new ClassName(Table.PARTS, name.text(), false, 0))
                    : Stream.empty())
        .toList();
  }

  @Override
  public void frame(Frame frame) {
    unsent.removeIf(
        name ->
            new RowKey(Thing.SENT, List.of(new Datum.Text(name))).find(frame.view(), frame.player())
                != null);
    unknown.removeIf(
        name -> {
          int column = name.table().columns().indexOf("class");
          return frame.view().rows(name.table()).stream()
              .anyMatch(
                  row -> row.get(column) instanceof Datum.Text seen && name.matches(seen.text()));
        });
  }

  void require(Check.Condition condition) {
    require(
        condition.expression().classes(),
        (name, why) -> condition.locate().apply(name.offset()).error(why));
  }

  /** Throws what {@code refusal} makes of the first that has to be misspelt, and of the reason. */
  void require(List<ClassName> names, BiFunction<ClassName, String, BadInput> refusal) {
    for (ClassName name : names) {
      if (client != null && unknown.contains(name) && !BROUGHT.matcher(name.text()).matches()) {
        throw refusal.apply(
            name,
            "neither the client nor the session has this class, so the check says nothing of it: "
                + Suggestions.unknown("class", name.text(), client.classNames()));
      }
    }
  }

  /** The others. That one never comes may be the point of the check. */
  Gaps neverThere() {
    Gaps gaps = Gaps.NONE;
    for (String name : unsent) {
      gaps =
          gaps.and(
              "sent(\"" + name + "\")",
              "that name is nowhere in the client's code, and is never sent; check its spelling");
    }
    for (ClassName name : unknown) {
      if (BROUGHT.matcher(name.text()).matches()) {
        gaps =
            gaps.and(
                "the class " + name.text(),
                "the client has none of that name, and the session never shows one");
      }
    }
    return gaps;
  }
}
