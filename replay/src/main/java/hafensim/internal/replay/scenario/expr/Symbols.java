package hafensim.internal.replay.scenario.expr;

import hafensim.internal.recorder.text.Literals;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Table;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Gives names and calls their meaning, and keeps track of all that an expression reads. */
final class Symbols {
  private static final List<String> FUNCTIONS =
      List.of(
          "abs",
          "min",
          "max",
          "prev",
          "present",
          "absent",
          "isnan",
          "count",
          "red",
          "green",
          "blue",
          "alpha",
          "saturation",
          "lightness",
          "gob",
          "overlay",
          "sprout",
          "weather",
          "particle",
          "wth",
          "argument",
          "undrawn",
          "unshown");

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

  final Set<Table> tables = EnumSet.noneOf(Table.class);
  final Set<Long> gobs = new TreeSet<>();
  final Set<Expression.OverlayId> overlays = new LinkedHashSet<>();

  /** The text that is written out, but for bytes. */
  final List<Term> texts = new ArrayList<>();

  /** The columns whose values it uses, and does not merely ask to be present or absent. */
  final Map<Term, Lookup> columns = new LinkedHashMap<>();

  private final Map<List<?>, Lookup> lookups = new HashMap<>();

  Term show(Term term) {
    shown.add(term);
    return term;
  }

  Term word(Token token) {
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

  private static String unknownWord(String word) {
    return switch (word.toLowerCase(Locale.ROOT)) {
      case "yes", "on", "true" -> "'" + word + "' is not a value; did you mean true?";
      case "no", "off", "false" -> "'" + word + "' is not a value; did you mean false?";
      case "nan" -> "nothing equals NaN; did you mean isnan(...)?";
      case "null", "none", "absent" -> "nothing equals an absent value; did you mean absent(...)?";
      default -> Suggestions.unknown("field", word, List.of(BuiltInField.values()));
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

  Term text(Token token) {
    String text = token.text().replaceAll("^[\"']|[\"']$", "");
    if (token.kind() == Token.Kind.COLOUR || text.matches("#(\\p{XDigit}{6}|\\p{XDigit}{8})")) {
      try {
        return Term.literal(Term.Type.COLOUR, token, new Datum.Colour(Literals.colour(text)));
      } catch (IllegalArgumentException e) {
        throw new Mistake(token.from(), "'" + text + "' is not a colour like #rrggbb or #rrggbbaa");
      }
    }
    Term term = Term.literal(Term.Type.TEXT, token, new Datum.Text(text));
    texts.add(term);
    return term;
  }

  /** A term as it is meant beside another. Text beside bytes is hex, in either case. */
  Term beside(Term term, Term other) {
    if (other.type() == Term.Type.OWN) {
      // It names an enum's constant, and no resource.
      texts.removeIf(text -> text.from() >= term.from() && text.to() <= term.to());
    }
    if (other.type() != Term.Type.BYTES || !(term.literal() instanceof Datum.Text hex)) {
      return term;
    }
    if (hex.text().length() % 2 != 0 || !hex.text().matches("\\p{XDigit}*")) {
      throw new Mistake(
          term.from(), "'" + hex.text() + "' is not bytes in hex, two digits each, like \"0a1f\"");
    }
    texts.removeIf(text -> text.from() >= term.from() && text.to() <= term.to());
    Datum bytes = new Datum.Text(hex.text().toLowerCase(Locale.ROOT));
    return new Term(Term.Type.BYTES, term.from(), term.to(), frame -> bytes, bytes);
  }

  /** A call, which ends at {@code to}, and the column that follows it, if any. */
  Term call(Token name, List<Term> arguments, @Nullable Token column, int to) {
    for (Things things : Things.values()) {
      if (name.is(things.toString())) {
        return show(thing(things, name, arguments, column, to));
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
    boolean several = name.is("min", "max");
    if (several ? arguments.size() < 2 : arguments.size() != 1) {
      throw new Mistake(
          name.from(), name.text() + " takes " + (several ? "two values or more" : "one value"));
    }
    Term first =
        arguments.stream().reduce((a, b) -> Operators.arithmetic(name.text(), a, b)).orElseThrow();
    if (name.is("present", "absent")) {
      columns.remove(first);
    }
    Term.Type type =
        name.is("present", "absent", "isnan")
            ? Term.Type.FLAG
            : name.is("prev") ? first.type() : Term.Type.NUMBER;
    Term term = new Term(type, name.from(), to, function(name.text(), first));
    return type == Term.Type.FLAG && !name.is("prev") ? term : show(term);
  }

  private Term.Reader function(String name, Term operand) {
    for (ColourPart part : ColourPart.values()) {
      if (part.toString().equals(name)) {
        return Operators.map(operand.as(Term.Type.COLOUR, name), part::of);
      }
    }
    Term.Reader any = operand.reader();
    return switch (name) {
      case "abs" ->
          Operators.map(
              operand.as(Term.Type.NUMBER, name),
              value -> new Datum.Real(Math.abs(Datum.number(value))));
      case "isnan" ->
          Operators.map(
              operand.as(Term.Type.NUMBER, name),
              value -> Operators.flag(Double.isNaN(Datum.number(value))));
      case "count" ->
          Operators.map(
              operand.as(Term.Type.LIST, name),
              value -> new Datum.Count(((Datum.Names) value).names().size()));
      case "present", "absent" -> {
        boolean absence = name.equals("absent");
        yield frame -> {
          Datum value = any.read(frame);
          return value.equals(Datum.UNKNOWN)
              ? value
              : Operators.flag(value.equals(Datum.ABSENT) == absence);
        };
      }
      case "prev" -> {
        Memory memory = new Memory(any);
        memories.add(memory);
        yield frame -> memory.last;
      }
      default -> any;
    };
  }

  private Term thing(
      Things things, Token name, List<Term> arguments, @Nullable Token column, int to) {
    List<Datum> key = things.key(name, arguments);

    tables.add(things.table);
    if (things.ofObject() && key.get(0) instanceof Datum.Count gob) {
      gobs.add(gob.value());
      if (things == Things.OVERLAY || things == Things.UNSHOWN) {
        overlays.add(new Expression.OverlayId(gob.value(), ((Datum.Count) key.get(1)).value()));
      }
    }
    Lookup lookup = lookups.computeIfAbsent(List.of(things, key), row -> new Lookup(things, key));
    if (column == null) {
      Optional.ofNullable(things.table.kin(-1)).ifPresent(fields::add);
      return new Term(Term.Type.THING, name.from(), to, frame -> lookup.read(frame.view(), -1));
    }
    int index = things.table.columns().indexOf(column.text());
    if (index < 0) {
      throw new Mistake(
          column.from(), Suggestions.unknown("column", column.text(), things.table.columns()));
    }
    Optional.ofNullable(things.table.kin(index)).ifPresent(fields::add);
    Term.Type type = column.is("bytes") ? Term.Type.BYTES : Term.Type.of(things.table.type(index));
    Term term = new Term(type, name.from(), to, frame -> lookup.read(frame.view(), index));
    columns.put(term, lookup);
    return term;
  }
}
