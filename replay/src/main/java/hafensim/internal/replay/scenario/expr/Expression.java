package hafensim.internal.replay.scenario.expr;

import hafensim.internal.recorder.text.OwnNames;
import hafensim.internal.recorder.text.Suggestions;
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
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A condition on a frame. It remembers the frame before, so each replay compiles its own. */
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

  /** A client's own value may turn out to be of the wrong type. */
  private Datum read(Term.Reader term, Frame frame) {
    try {
      return term.read(frame);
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

  /** A line for each term, with its value. */
  public List<String> terms(Frame frame) {
    return symbols.shown.stream()
        .map(
            term ->
                source.substring(term.from(), term.to())
                    + " = "
                    + Cells.shown(read(term.reader(), frame)))
        .distinct()
        .toList();
  }

  /** Those that it reads. A table counts as the field that the same code computes. */
  public Set<Field> fields() {
    return symbols.fields;
  }

  public Set<Table> tables() {
    return symbols.tables;
  }

  /**
   * Throws {@link BadInput} if it reads something that only a client, or only a profile, would
   * give.
   */
  public void requireIn(Schema schema) {
    symbols.tables.stream()
        .filter(Table::clientOnly)
        .forEach(table -> OwnNames.require(table, schema));
    symbols.fields.forEach(field -> OwnNames.require(field, schema));
    symbols.ownColumns.forEach(column -> OwnNames.requireColumn(column, schema));
  }

  /** Whether it reads a field or a column of a profile's. */
  public boolean readsOwn() {
    return !symbols.ownColumns.isEmpty()
        || symbols.fields.stream().anyMatch(OwnField.class::isInstance);
  }

  public Set<Topic> topics() {
    Set<Topic> topics = Topic.of(symbols.fields);
    return withThings(topics);
  }

  /** Those without which it has no value. */
  public Set<Topic> requiredTopics() {
    Set<Topic> topics =
        Topic.of(symbols.fields.stream().filter(field -> !field.isKnownWith(Set.of())).toList());
    return withThings(topics);
  }

  private Set<Topic> withThings(Set<Topic> topics) {
    symbols.tables.forEach(table -> topics.addAll(table.topics()));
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
    return symbols.gobs;
  }

  /** The overlays that it asks about one by one. */
  public Set<OverlayId> overlays() {
    return symbols.overlays;
  }

  /** The columns that it uses, as they are written, whose row it has looked for and never found. */
  public List<String> columnsNeverFound() {
    return symbols.columns.entrySet().stream()
        .filter(column -> column.getValue().neverFound())
        .map(column -> source.substring(column.getKey().from(), column.getKey().to()))
        .toList();
  }

  /** Throws a {@link Mistake} for a resource that is none of these, and so could never be found. */
  public void checkResourceNames(SortedSet<String> known) {
    for (Term term : symbols.texts) {
      // An id with no name and a dynamic resource are never among the names.
      if (term.literal() instanceof Datum.Text name
          && !name.text().matches("#[0-9]+|dyn/.*")
          && !known.contains(name.text())
          && !words().contains(name.text())) {
        List<String> choices = Stream.concat(known.stream(), words().stream()).toList();
        String hint =
            choices.isEmpty()
                ? "it names none"
                : Suggestions.unknown(
                    name.text().contains("/") || words().isEmpty() ? "resource" : "word",
                    name.text(),
                    choices);
        throw new Mistake(
            term.from(),
            "the session never names "
                + name.text()
                + ", so the check says nothing of it: "
                + hint);
      }
    }
  }

  /** The same for a widget. One that the client made goes by the name of one above it. */
  public void checkWidgetNames(SortedSet<String> known) {
    for (Term term : symbols.widgets) {
      String top = term.literal() instanceof Datum.Text name ? name.text().split("/", -1)[0] : "0";
      if (!top.matches("[0-9]+") && !known.contains(top)) {
        throw new Mistake(
            term.from(),
            Suggestions.unknown("widget", top, known)
                + " (`state --table widgets` lists those of a moment)");
      }
    }
  }

  /** The text other than names that the cells of its tables can hold. */
  private List<String> words() {
    return symbols.tables.stream()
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
