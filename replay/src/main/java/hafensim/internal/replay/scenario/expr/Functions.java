package hafensim.internal.replay.scenario.expr;

import hafensim.internal.sim.view.Datum;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/** The functions that take one value and keep no state between frames. */
final class Functions {
  static final List<String> NAMES =
      Stream.concat(
              Stream.of("abs", "floor", "sqrt", "isnan", "count", "present", "absent"),
              Stream.of(ColourPart.values()).map(ColourPart::toString))
          .toList();

  private Functions() {}

  static Term.Reader apply(String name, Term operand) {
    return switch (name) {
      case "abs" -> ofNumber(name, operand, Math::abs);
      case "floor" -> ofNumber(name, operand, Math::floor);
      case "sqrt" -> ofNumber(name, operand, Math::sqrt);
      case "isnan" ->
          Operators.map(
              operand.as(Term.Type.NUMBER, name),
              value -> Operators.flag(Double.isNaN(Datum.number(value))));
      case "count" ->
          Operators.map(
              operand.as(Term.Type.LIST, name),
              value -> new Datum.Count(((Datum.Names) value).names().size()));
      case "present", "absent" -> presence(operand.reader(), name.equals("absent"));
      default ->
          Operators.map(
              operand.as(Term.Type.COLOUR, name),
              ColourPart.valueOf(name.toUpperCase(Locale.ROOT))::of);
    };
  }

  static Term.Reader ofNumber(String name, Term operand, DoubleUnaryOperator function) {
    return Operators.map(
        operand.as(Term.Type.NUMBER, name),
        value -> new Datum.Real(function.applyAsDouble(Datum.number(value))));
  }

  private static Term.Reader presence(Term.Reader operand, boolean absence) {
    return frame -> {
      Datum value = operand.read(frame);
      return value.equals(Datum.UNKNOWN)
          ? value
          : Operators.flag(value.equals(Datum.ABSENT) == absence);
    };
  }
}
