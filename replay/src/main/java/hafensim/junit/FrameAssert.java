package hafensim.junit;

import hafensim.internal.recorder.text.CellNames;
import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.replay.scenario.check.ClassNames;
import hafensim.internal.replay.scenario.expr.Expression;
import hafensim.internal.replay.scenario.expr.Truth;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Table;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.assertj.core.api.AbstractAssert;
import org.assertj.core.api.AbstractDoubleAssert;
import org.assertj.core.api.AbstractStringAssert;
import org.assertj.core.api.Assertions;
import org.assertj.core.api.ListAssert;

/** Assertions on a frame. Asking for the value of a field that is absent or unknown fails. */
public final class FrameAssert extends AbstractAssert<FrameAssert, PlayedFrame> {
  FrameAssert(PlayedFrame frame) {
    super(frame, FrameAssert.class);
  }

  /**
   * Asserts an expression of a scenario, such as {@code abs(clock.gap) < 2}. It cannot use {@code
   * prev}.
   */
  public FrameAssert holds(String expression) {
    Expression compiled = Playback.checked(() -> new Expression(expression));
    Playback.checked(
        () -> {
          compiled.requireIn(actual.frame.view().schema());
          ClassNames.require(compiled, actual.frame, actual.client);
          return compiled;
        });
    for (Table table : compiled.tables()) {
      if (!actual.provenance.has(table)) {
        throw failure("the table %s is %s", table, Origin.UNSUPPORTED);
      }
    }
    compiled.fields().forEach(this::requireSupported);
    Truth truth = Playback.checked(() -> compiled.test(actual.frame));
    if (truth != Truth.TRUE) {
      throw failure(
          "%s is %s in %s%n  %s",
          expression, truth, actual, String.join("\n  ", compiled.terms(actual.frame)));
    }
    return this;
  }

  /**
   * Asserts that the client's own code, or a resource's, computed these fields or the values that
   * they follow from, and no stand-in of ours. It takes patterns such as {@code clock.*}.
   */
  public FrameAssert isTheClientsOwn(String... fields) {
    for (Field field :
        Playback.checked(
            () -> FieldPatterns.match(List.of(fields), actual.frame.view().schema()))) {
      Origin origin = actual.provenance.of(field);
      if (Set.of(Origin.MODEL, Origin.STAND_IN, Origin.UNSUPPORTED).contains(origin)) {
        throw failure("%s is not the client's own: %s", field, origin);
      }
    }
    return this;
  }

  /** Goes on with a number or a count. */
  public AbstractDoubleAssert<?> number(String field) {
    Datum value = present(field, type -> type.numeric() || type == Field.Type.OWN);
    if (!Datum.numeric(value)) {
      throw new IllegalArgumentException(field + " is " + Cells.shown(value) + ", and no number");
    }
    return Assertions.assertThat(Datum.number(value)).as("%s in %s", field, actual);
  }

  /** Goes on with the names of a list. */
  public ListAssert<String> list(String field) {
    return Assertions.assertThat(((Datum.Names) present(field, Field.Type.LIST::equals)).names())
        .as("%s in %s", field, actual);
  }

  /** Goes on with any field as a CSV trace spells it, such as {@code #ff8000ff} or {@code true}. */
  public AbstractStringAssert<?> text(String field) {
    return Assertions.assertThat(Cells.text(present(field, type -> true)))
        .as("%s in %s", field, actual);
  }

  private void requireSupported(Field field) {
    Playback.checked(
        () -> FieldPatterns.match(List.of(field.toString()), actual.frame.view().schema()));
    if (actual.provenance.of(field) == Origin.UNSUPPORTED) {
      throw failure("%s is %s", field, Origin.UNSUPPORTED);
    }
  }

  private Datum present(String name, Predicate<Field.Type> fits) {
    Field field =
        CellNames.isCell(name)
            ? Playback.checked(() -> CellNames.parse(name))
            : OwnField.isName(name)
                ? new OwnField(name)
                : Playback.checked(
                    () -> Suggestions.choose("field", name, Schema.ANY_CLIENT.fields()));
    if (!fits.test(field.type())) {
      throw new IllegalArgumentException(name + " is a " + field.type());
    }
    requireSupported(field);
    Datum value = actual.frame.read(field);
    if (value instanceof Datum.Absent) {
      throw failure("%s is %s in %s", name, Cells.shown(value), actual);
    }
    return value;
  }
}
