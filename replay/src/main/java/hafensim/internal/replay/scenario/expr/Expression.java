package hafensim.internal.replay.scenario.expr;

import hafensim.internal.recorder.text.OwnNames;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Motion;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Reason;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A condition on a frame. It remembers the previous frame, so each replay needs its own compiled
 * copy.
 */
public final class Expression {
  public record OverlayId(long gob, long overlay) {}

  private final String source;
  private final Symbols symbols = new Symbols();
  private final Term.Reader reader;
  private final int framesBack;

  /** Throws a {@link Mistake} if it does not parse, is of the wrong type, or reads nothing. */
  public Expression(String source) {
    this(source, term -> term.as(Term.Type.FLAG, "a check"));
  }

  /** One that is read for its {@link #value}, which has to be a number. */
  public static Expression ofNumber(String source) {
    return new Expression(source, term -> term.as(Term.Type.NUMBER, "reading a number"));
  }

  /** One that is read for its {@link #value}, of any type. */
  public static Expression ofValue(String source) {
    return new Expression(
        source,
        term -> {
          if (term.type() == Term.Type.THING) {
            throw new Mistake(0, "this is a row of a table; name one of its columns");
          }
          return term.reader();
        });
  }

  private Expression(String source, Function<Term, Term.Reader> typed) {
    Parser parser = new Parser(source, symbols);
    this.source = source;
    this.reader = typed.apply(parser.whole());
    this.framesBack = parser.framesBack();
    if (topics().isEmpty() && !Pattern.compile("\\b(t|frame)\\b").matcher(source).find()) {
      throw new Mistake(0, "this reads no field, so the replay cannot change its answer");
    }
  }

  /** Whether enough frames have run for each {@code prev} to have a value. */
  public boolean ready(Frame frame) {
    return frame.number() > framesBack;
  }

  /** How many frames its deepest {@code prev} looks back. */
  public int framesBack() {
    return framesBack;
  }

  public Datum value(Frame frame) {
    return read(reader, frame);
  }

  public Truth test(Frame frame) {
    Datum value = value(frame);
    if (value instanceof Datum.Flag flag) {
      return flag.value() ? Truth.TRUE : Truth.FALSE;
    }
    if (value instanceof Datum.Absent) {
      return value.equals(Datum.UNKNOWN) ? Truth.UNKNOWN : Truth.ABSENT;
    }
    return Truth.NAN;
  }

  private Datum read(Term.Reader term, Frame frame) {
    return explained(() -> term.read(frame), frame);
  }

  /** A client's own value may turn out to be of the wrong type. */
  private <T> T explained(Supplier<T> reading, Frame frame) {
    try {
      return reading.get();
    } catch (Mistake e) {
      throw new BadInput("in `" + source + "`, " + e.getMessage() + " in " + frame.where(), e);
    }
  }

  /** To be called for each frame, after any test of it. */
  public void remember(Frame frame) {
    for (int i = symbols.memories.size() - 1; i >= 0; i--) {
      Symbols.Memory memory = symbols.memories.get(i);
      memory.last = read(memory.of, frame);
    }
  }

  /** A line for each term, with its value. Under one that goes over a table, rows are named. */
  public List<String> terms(Frame frame) {
    Function<Term, String> spelling =
        term -> textOf(term) + " = " + Cells.shown(read(term.reader(), frame));
    Map<String, List<String>> lines = new LinkedHashMap<>();
    for (Term term : symbols.shown) {
      Quantifier over = symbols.quantifiers.get(term);
      lines.computeIfAbsent(
          spelling.apply(term),
          line -> over == null ? List.of() : explained(() -> over.rows(frame, spelling), frame));
    }
    return lines.entrySet().stream()
        .flatMap(
            each ->
                Stream.concat(
                    Stream.of(each.getKey()), each.getValue().stream().map(row -> "  " + row)))
        .toList();
  }

  private String textOf(Term term) {
    return source.substring(term.from(), term.to());
  }

  /** Those that it reads. A table counts as the field that the same code computes. */
  public Set<Field> fields() {
    return symbols.fields;
  }

  public Set<Table> tables() {
    return symbols.things.tables;
  }

  /**
   * Throws {@link BadInput} if it reads something that only a client, or only a profile, would
   * give.
   */
  public void requireIn(Schema schema) {
    symbols.things.tables.stream()
        .filter(Table::clientOnly)
        .forEach(table -> OwnNames.require(table, schema));
    symbols.fields.forEach(field -> OwnNames.require(field, schema));
    symbols.things.ownColumns.forEach(column -> OwnNames.requireColumn(column, schema));
    symbols.things.ownNames.stream()
        .filter(name -> !schema.ownFields().contains(name))
        .forEach(name -> OwnNames.requireColumn(name, schema));
  }

  /** Whether it reads a field or a column of a profile's. */
  public boolean readsOwn() {
    return !symbols.things.ownColumns.isEmpty()
        || !symbols.things.ownNames.isEmpty()
        || symbols.fields.stream().anyMatch(OwnField.class::isInstance);
  }

  public Set<Topic> topics() {
    Set<Topic> topics = Topic.of(symbols.fields);
    return withThings(topics);
  }

  /** Gives the topics without which the expression has no value. */
  public Set<Topic> requiredTopics() {
    Set<Topic> topics =
        Topic.of(symbols.fields.stream().filter(field -> !field.isKnownWith(Set.of())).toList());
    return withThings(topics);
  }

  private Set<Topic> withThings(Set<Topic> topics) {
    symbols.things.tables.forEach(table -> topics.addAll(table.topics()));
    if (symbols.player) {
      topics.add(Topic.OBJECTS);
    }
    return topics;
  }

  public boolean asksForPlayer() {
    return symbols.player;
  }

  /** The objects that it asks about one by one. */
  public Set<Long> gobs() {
    return symbols.things.gobs;
  }

  /** The overlays that it asks about one by one. */
  public Set<OverlayId> overlays() {
    return symbols.things.overlays;
  }

  /** The columns that it uses, as they are written, which it has looked for and never found. */
  public List<String> columnsNeverFound() {
    return symbols.things.used.entrySet().stream()
        .filter(column -> column.getValue().neverFound())
        .map(column -> textOf(column.getKey()))
        .toList();
  }

  /** The names that it gives to {@code sent}. */
  public List<String> messages() {
    return symbols.texts.messages;
  }

  /** Those that it gives to {@code part}, or compares a {@code class} with. */
  public List<ClassName> classes() {
    return symbols.texts.classes;
  }

  /** Throws a {@link Mistake} for a resource that is none of these, and so could never be found. */
  public void checkResourceNames(SortedSet<String> known) {
    symbols.texts.checkResources(known, words());
  }

  /** The same for a widget. */
  public void checkWidgetNames(SortedSet<String> known) {
    symbols.texts.checkWidgets(known);
  }

  /** The text other than names that the cells of its tables can hold. */
  private List<String> words() {
    return symbols.things.tables.stream()
        .<Object>flatMap(
            table ->
                switch (table) {
                  case PARTICLES -> Stream.of("drop", "splash", "flake");
                  case ARGUMENTS -> Stream.of(Tag.values());
                  case POSITIONS -> Stream.of(Motion.values());
                  case UNDRAWN, UNSHOWN -> Stream.of(Reason.values());
                  default -> Stream.empty();
                })
        .map(Object::toString)
        .toList();
  }

  @Override
  public String toString() {
    return source;
  }
}
