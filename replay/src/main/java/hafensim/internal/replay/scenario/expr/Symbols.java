package hafensim.internal.replay.scenario.expr;

import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.RowKey;
import hafensim.internal.sim.view.Thing;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives names and calls their meaning, and keeps track of all that an expression reads. */
final class Symbols {
  private static final List<String> FUNCTIONS =
      Stream.of(
              Stream.of("min", "max", "prev", "near", "distance", "travelled"),
              Functions.NAMES.stream(),
              Stream.of("all", "any"),
              Stream.of(Thing.values()).map(Thing::toString))
          .flatMap(names -> names)
          .toList();

  /** A value of the frame before. */
  static final class Memory {
    final Term.Reader of;
    Datum last = Datum.ABSENT;

    Memory(Term.Reader of) {
      this.of = of;
    }
  }

  /** The terms whose values a failure shows, inner ones first. */
  final List<Term> shown = new ArrayList<>();

  /** Inner ones first. */
  final List<Memory> memories = new ArrayList<>();

  /** Those that it reads, and those that stand for the tables that it reads. */
  final Set<Field> fields = Field.newSet();

  final Texts texts = new Texts();
  final Things things = new Things(fields, texts);

  /** Each {@code count}, {@code all} and {@code any} over a table, by its term. */
  final Map<Term, Quantifier> quantifiers = new HashMap<>();

  /** Whether it asks which object is the player's. */
  boolean player;

  Term show(Term term) {
    shown.add(term);
    return term;
  }

  Term word(Token token) {
    Term column = things.bare(token);
    if (column != null) {
      return show(column);
    }
    int from = token.from();
    int to = token.to();
    return switch (token.text()) {
      case "true", "false" ->
          Term.literal(Term.Type.FLAG, token, Operators.flag(token.text().equals("true")));
      case "t" ->
          show(
              new Term(
                  Term.Type.NUMBER,
                  from,
                  to,
                  frame -> new Datum.Real((double) frame.nanos() / 1e9)));
      case "pi" -> Term.literal(Term.Type.NUMBER, token, new Datum.Real(Math.PI));
      case "player" -> {
        player = true;
        yield show(
            new Term(
                Term.Type.NUMBER,
                from,
                to,
                frame ->
                    frame.player() == Input.Player.NONE
                        ? Datum.ABSENT
                        : new Datum.Count(frame.player()),
                RowKey.PLAYER));
      }
      case "frame" ->
          show(new Term(Term.Type.NUMBER, from, to, frame -> new Datum.Count(frame.number())));
      default -> {
        Field field = Field.named(token.text());
        if (field == null) {
          throw new Mistake(from, unknownWord(token.text()));
        }
        fields.add(field);
        yield show(new Term(Term.Type.of(field.type()), from, to, frame -> frame.read(field)));
      }
    };
  }

  private String unknownWord(String word) {
    return switch (word.toLowerCase(Locale.ROOT)) {
      case "yes", "on", "true" -> "'" + word + "' is not a value; did you mean true?";
      case "no", "off", "false" -> "'" + word + "' is not a value; did you mean false?";
      case "nan" -> "nothing equals NaN; did you mean isnan(...)?";
      case "null", "none", "absent" -> "nothing equals an absent value; did you mean absent(...)?";
      default ->
          things.row == null || word.contains(".")
              ? Suggestions.unknown("field", word, List.of(BuiltInField.values()))
              : Suggestions.unknown("column", word, things.row.table.columns());
    };
  }

  static Term number(Token token) {
    String text = token.text();
    try {
      if (text.matches("[0-9]{1,18}")) {
        return Term.literal(Term.Type.NUMBER, token, new Datum.Count(Long.parseLong(text)));
      }
      double value =
          text.matches(".*[hms]")
              ? (double) Times.parse(text) / 1e9
              : new BigDecimal(text).doubleValue();
      return Term.literal(Term.Type.NUMBER, token, new Datum.Real(value));
    } catch (NumberFormatException | BadInput e) {
      throw new Mistake(
          token.from(), "'" + text + "' is not a number like 1.5, or a time like 1m30s");
    }
  }

  /** A call, which ends at {@code to}, and the column that follows it, if any. */
  Term call(Token name, List<Term> arguments, @Nullable Token column, int to) {
    for (Thing thing : Thing.values()) {
      if (name.is(thing.toString())) {
        return show(things.thing(thing, name, arguments, column, to));
      }
    }
    if (!FUNCTIONS.contains(name.text())) {
      throw new Mistake(name.from(), Suggestions.unknown("function", name.text(), FUNCTIONS));
    }
    if (column != null) {
      throw new Mistake(
          column.from(),
          name.text() + "(...) has no columns; put ." + column.text() + " inside it");
    }
    if (name.is("distance", "travelled")) {
      return show(distance(name, arguments, to));
    } else if (name.is("near")) {
      return Operators.near(name, arguments, to);
    }
    boolean several = name.is("min", "max");
    if (several ? arguments.size() < 2 : arguments.size() != 1) {
      throw new Mistake(
          name.from(), name.text() + " takes " + (several ? "two values or more" : "one value"));
    }
    Term first =
        arguments.stream().reduce((a, b) -> Operators.arithmetic(name.text(), a, b)).orElseThrow();
    if (name.is("present", "absent")) {
      things.used.remove(first);
    }
    Term.Type type =
        name.is("present", "absent", "isnan")
            ? Term.Type.FLAG
            : name.is("prev") ? first.type() : Term.Type.NUMBER;
    Term term = new Term(type, name.from(), to, function(name.text(), first));
    return type == Term.Type.FLAG && !name.is("prev") ? term : show(term);
  }

  private Term.Reader function(String name, Term operand) {
    if (name.equals("prev")) {
      Memory memory = new Memory(operand.reader());
      memories.add(memory);
      return frame -> memory.last;
    }
    return Functions.NAMES.contains(name) ? Functions.apply(name, operand) : operand.reader();
  }

  /**
   * Between the places where two objects are drawn, or where one was in the frame before and is
   * now.
   */
  private Term distance(Token name, List<Term> gobs, int to) {
    boolean one = name.is("travelled");
    if (gobs.size() != (one ? 1 : 2) || !gobs.stream().allMatch(things::isId)) {
      throw new Mistake(
          name.from(),
          "write "
              + (one ? "travelled(ID)" : "distance(ID, ID)")
              + ", with an id written out, or player");
    }
    List<Term> squares = new ArrayList<>();
    for (String axis : List.of("x", "y")) {
      Token column = new Token(Token.Kind.WORD, axis, name.from(), to);
      Term here = things.thing(Thing.POSITION, name, gobs.subList(0, 1), column, to);
      Term there =
          one
              ? new Term(Term.Type.NUMBER, name.from(), to, function("prev", here))
              : things.thing(Thing.POSITION, name, gobs.subList(1, 2), column, to);
      Term apart = Operators.arithmetic("-", here, there);
      squares.add(
          new Term(
              Term.Type.NUMBER,
              name.from(),
              to,
              Functions.ofNumber(name.text(), apart, units -> units * units)));
    }
    return new Term(
        Term.Type.NUMBER,
        name.from(),
        to,
        function("sqrt", Operators.arithmetic("+", squares.get(0), squares.get(1))));
  }
}
