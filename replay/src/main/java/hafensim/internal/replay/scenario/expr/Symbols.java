package hafensim.internal.replay.scenario.expr;

import hafensim.internal.recorder.text.CellNames;
import hafensim.internal.recorder.text.Literals;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Column;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.RowKey;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Thing;
import hafensim.internal.sim.view.Topic;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives names and calls their meaning, and keeps track of all that an expression reads. */
final class Symbols {
  private static final List<String> FUNCTIONS =
      Stream.of(
              Stream.of("min", "max", "prev", "near", "distance", "travelled"),
              Functions.NAMES.stream(),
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

  final Set<Table> tables = EnumSet.noneOf(Table.class);
  final Set<OwnField> ownColumns = new LinkedHashSet<>();
  final Set<Long> gobs = new TreeSet<>();
  final Set<Expression.OverlayId> overlays = new LinkedHashSet<>();

  /** The text that is written out, but for bytes. */
  final List<Term> texts = new ArrayList<>();

  /** The columns whose values it uses, and does not merely ask to be present or absent. */
  final Map<Term, Lookup> columns = new LinkedHashMap<>();

  /** The names that it gives to {@code widget}. */
  final List<Term> widgets = new ArrayList<>();

  /** The same with those that it gives to {@code sent}. */
  private final List<Term> ofInterface = new ArrayList<>();

  private final Map<RowKey, Lookup> lookups = new HashMap<>();

  /** Whether it asks which object is the player's. */
  boolean player;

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
    if (other.type() == Term.Type.OWN || readsTheInterface(other)) {
      // It is an enum's constant or a widget's text, and no resource.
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

  private boolean readsTheInterface(Term term) {
    return ofInterface.stream()
        .anyMatch(name -> name.from() >= term.from() && name.to() <= term.to());
  }

  /** A call, which ends at {@code to}, and the column that follows it, if any. */
  Term call(Token name, List<Term> arguments, @Nullable Token column, int to) {
    for (Thing thing : Thing.values()) {
      if (name.is(thing.toString())) {
        return show(thing(thing, name, arguments, column, to));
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
    if (gobs.size() != (one ? 1 : 2)
        || !gobs.stream()
            .allMatch(
                each ->
                    each.literal() instanceof Datum.Count
                        || RowKey.PLAYER.equals(each.literal()))) {
      throw new Mistake(
          name.from(),
          "write "
              + (one ? "travelled(ID)" : "distance(ID, ID)")
              + ", with an id written out, or player");
    }
    List<Term> squares = new ArrayList<>();
    for (String axis : List.of("x", "y")) {
      Token column = new Token(Token.Kind.WORD, axis, name.from(), to);
      Term here = thing(Thing.POSITION, name, gobs.subList(0, 1), column, to);
      Term there =
          one
              ? new Term(Term.Type.NUMBER, name.from(), to, function("prev", here))
              : thing(Thing.POSITION, name, gobs.subList(1, 2), column, to);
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

  /** As {@code Table.kin}, for the row with that key. */
  private static @Nullable Field kin(Thing thing, List<Datum> key, int column) {
    return thing == Thing.PARTICLE && key.get(0).equals(new Datum.Text("flake"))
        ? BuiltInField.SNOW_FLAKES
        : thing.table().kin(column);
  }

  private Term thing(
      Thing thing, Token name, List<Term> arguments, @Nullable Token column, int to) {
    List<Datum> values = arguments.stream().map(Term::literal).filter(Objects::nonNull).toList();
    if (values.size() < arguments.size() || !thing.takes(values)) {
      throw new Mistake(name.from(), thing.advice());
    }
    RowKey key = new RowKey(thing, values);
    tables.add(thing.table());
    if (thing == Thing.PART) {
      // It names a class, and no resource.
      texts.remove(arguments.get(1));
    } else if (thing.table().topic() == Topic.INTERFACE) {
      texts.remove(arguments.get(0));
      ofInterface.add(arguments.get(0));
      if (thing == Thing.WIDGET) {
        widgets.add(arguments.get(0));
      }
    }
    Long gob = key.gob();
    if (gob != null) {
      gobs.add(gob);
      if (thing == Thing.OVERLAY || thing == Thing.UNSHOWN) {
        overlays.add(new Expression.OverlayId(gob, ((Datum.Count) values.get(1)).value()));
      }
    }
    Lookup lookup = lookups.computeIfAbsent(key, Lookup::new);
    if (column == null) {
      Optional.ofNullable(kin(thing, values, -1)).ifPresent(fields::add);
      return new Term(Term.Type.THING, name.from(), to, frame -> lookup.read(frame, null));
    }
    Column chosen = column(thing.table(), column);
    Optional.ofNullable(kin(thing, values, chosen.index())).ifPresent(fields::add);
    Optional.ofNullable(chosen.own()).ifPresent(ownColumns::add);
    Term term =
        new Term(Term.Type.of(chosen), name.from(), to, frame -> lookup.read(frame, chosen));
    columns.put(term, lookup);
    return term;
  }

  private static Column column(Table table, Token name) {
    try {
      return CellNames.column(table, name.text());
    } catch (BadInput e) {
      throw new Mistake(name.from(), String.valueOf(e.getMessage()));
    }
  }
}
