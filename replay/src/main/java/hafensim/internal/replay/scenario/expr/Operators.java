package hafensim.internal.replay.scenario.expr;

import hafensim.internal.sim.view.Datum;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.UnaryOperator;

/** Evaluates the operators. A comparison with an absent value or NaN is neither true nor false. */
final class Operators {
  static final Datum TRUE = new Datum.Flag(true);
  static final Datum FALSE = new Datum.Flag(false);

  private static final Datum NAN = new Datum.Real(Double.NaN);

  private interface Relation {
    boolean holds(double left, double right);
  }

  private Operators() {}

  static Datum flag(boolean value) {
    return value ? TRUE : FALSE;
  }

  static Term arithmetic(String name, Term left, Term right) {
    Term.Reader a = left.as(Term.Type.NUMBER, name);
    Term.Reader b = right.as(Term.Type.NUMBER, name);
    DoubleBinaryOperator operator =
        switch (name) {
          case "+" -> (x, y) -> x + y;
          case "-" -> (x, y) -> x - y;
          case "*" -> (x, y) -> x * y;
          case "/" -> (x, y) -> x / y;
          case "%" -> (x, y) -> x % y;
          case "min" -> Math::min;
          case "max" -> Math::max;
          default -> throw new IllegalArgumentException(name);
        };
    return both(
        Term.Type.NUMBER,
        left,
        right,
        a,
        b,
        (x, y) -> new Datum.Real(operator.applyAsDouble(Datum.number(x), Datum.number(y))));
  }

  /** {@code near(A, B, TOLERANCE)}. */
  static Term near(Token name, List<Term> arguments, int to) {
    if (arguments.size() != 3) {
      throw new Mistake(
          name.from(), "near takes two values and a tolerance, as in near(position(7).x, 11, 0.2)");
    }
    arguments.forEach(each -> each.as(Term.Type.NUMBER, "near"));
    Term apart = arithmetic("-", arguments.get(0), arguments.get(1));
    Term size = new Term(Term.Type.NUMBER, name.from(), to, Functions.apply("abs", apart));
    return new Term(
        Term.Type.FLAG, name.from(), to, comparison("<=", size, arguments.get(2)).reader());
  }

  static Term comparison(String sign, Term left, Term right) {
    boolean equality = sign.equals("==") || sign.equals("!=");
    if (equality && left.type() == Term.Type.OWN) {
      return right.type() == Term.Type.OWN
          ? equalityOfOwn(sign, left, right)
          : comparison(
              sign,
              new Term(
                  right.type(),
                  left.from(),
                  left.to(),
                  left.as(right.type(), "this side of " + sign)),
              right);
    } else if (equality && left.type() != Term.Type.NUMBER) {
      return equality(sign, left, right);
    }
    Relation relation =
        switch (sign) {
          case "==" -> (x, y) -> x == y;
          case "!=" -> (x, y) -> x != y;
          case "<" -> (x, y) -> x < y;
          case "<=" -> (x, y) -> x <= y;
          case ">" -> (x, y) -> x > y;
          case ">=" -> (x, y) -> x >= y;
          default -> throw new IllegalArgumentException(sign);
        };
    BinaryOperator<Datum> compare =
        (x, y) ->
            Double.isNaN(Datum.number(x)) || Double.isNaN(Datum.number(y))
                ? NAN
                : flag(relation.holds(Datum.number(x), Datum.number(y)));
    return both(
        Term.Type.FLAG,
        left,
        right,
        left.as(Term.Type.NUMBER, sign),
        right.as(Term.Type.NUMBER, sign),
        compare);
  }

  private static Term equality(String sign, Term left, Term right) {
    if (left.type() == Term.Type.THING) {
      throw new Mistake(
          left.from(), "a row cannot be compared; name one of its columns, or ask present(...)");
    }
    if (left.type() == Term.Type.LIST && right.type() == Term.Type.TEXT) {
      throw new Mistake(
          left.from(), "a list cannot equal text; did you mean NAME in LIST, or count(LIST)?");
    }
    boolean wanted = sign.equals("==");
    BinaryOperator<Datum> compare =
        (x, y) ->
            x instanceof Datum.Real || y instanceof Datum.Real ? NAN : flag(x.equals(y) == wanted);
    return both(
        Term.Type.FLAG,
        left,
        right,
        left.reader(),
        right.as(left.type(), "this side of " + sign),
        compare);
  }

  private static Term equalityOfOwn(String sign, Term left, Term right) {
    boolean wanted = sign.equals("==");
    BinaryOperator<Datum> compare =
        (x, y) -> {
          if (Term.Type.of(x) != Term.Type.of(y)) {
            throw new Mistake(
                left.from(),
                "the client gives "
                    + Term.Type.of(x)
                    + " and "
                    + Term.Type.of(y)
                    + ", which cannot be compared");
          } else if (!Datum.numeric(x)) {
            return flag(x.equals(y) == wanted);
          }
          return Double.isNaN(Datum.number(x)) || Double.isNaN(Datum.number(y))
              ? NAN
              : flag((Datum.number(x) == Datum.number(y)) == wanted);
        };
    return both(Term.Type.FLAG, left, right, left.reader(), right.reader(), compare);
  }

  static Term like(Term text, Term pattern, Wildcard wildcard) {
    return new Term(
        Term.Type.FLAG,
        text.from(),
        pattern.to(),
        map(
            text.as(Term.Type.TEXT, "like"),
            value -> flag(wildcard.matches(((Datum.Text) value).text()))));
  }

  static Term membership(Term name, Term list) {
    BinaryOperator<Datum> has =
        (x, y) -> flag(((Datum.Names) y).names().contains(((Datum.Text) x).text()));
    return both(
        Term.Type.FLAG,
        name,
        list,
        name.as(Term.Type.TEXT, "in"),
        list.as(Term.Type.LIST, "in"),
        has);
  }

  private static Term both(
      Term.Type type,
      Term left,
      Term right,
      Term.Reader a,
      Term.Reader b,
      BinaryOperator<Datum> operator) {
    return new Term(
        type,
        left.from(),
        right.to(),
        frame -> {
          Datum x = a.read(frame);
          Datum y = b.read(frame);
          if (x instanceof Datum.Absent || y instanceof Datum.Absent) {
            // One absent side makes it absent, whatever an unknown one would have been.
            return x.equals(Datum.ABSENT) || y.equals(Datum.ABSENT) ? Datum.ABSENT : Datum.UNKNOWN;
          }
          return operator.apply(x, y);
        });
  }

  /** Applies an operator to the operand wherever that is not absent. */
  static Term.Reader map(Term.Reader operand, UnaryOperator<Datum> operator) {
    return frame -> {
      Datum value = operand.read(frame);
      return value instanceof Datum.Absent ? value : operator.apply(value);
    };
  }

  static Term not(int from, Term operand) {
    Term.Reader reader =
        map(
            operand.as(Term.Type.FLAG, "not"),
            value -> value instanceof Datum.Flag flag ? flag(!flag.value()) : value);
    return new Term(Term.Type.FLAG, from, operand.to(), reader);
  }

  /**
   * {@code or} if true decides it, else {@code and}. One side that decides it is enough, whatever
   * the other is, so a check can guard a value that may be absent.
   */
  static Term junction(boolean decider, Term left, Term right) {
    Term.Reader a = left.as(Term.Type.FLAG, decider ? "or" : "and");
    Term.Reader b = right.as(Term.Type.FLAG, decider ? "or" : "and");
    return new Term(
        Term.Type.FLAG,
        left.from(),
        right.to(),
        frame -> {
          Datum x = a.read(frame);
          if (x instanceof Datum.Flag first) {
            return first.value() == decider ? x : b.read(frame);
          }
          Datum y = b.read(frame);
          if (y instanceof Datum.Flag second) {
            return second.value() == decider ? y : x;
          }
          // An unknown side might have decided it.
          return y.equals(Datum.UNKNOWN) || (y instanceof Datum.Real && x.equals(Datum.ABSENT))
              ? y
              : x;
        });
  }
}
