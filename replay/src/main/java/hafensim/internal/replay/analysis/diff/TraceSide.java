package hafensim.internal.replay.analysis.diff;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.text.CellNames;
import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.recorder.text.Literals;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Topic;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The side of a comparison that comes from a trace that {@code replay} wrote. */
public final class TraceSide implements Side {
  private static final Pattern NUMBER =
      Pattern.compile("-?([0-9]++\\.?[0-9]*+|\\.[0-9]+)([eE][-+]?[0-9]+)?|NaN|-?Infinity");
  private static final Pattern ESCAPE = Pattern.compile("\\\\u(\\p{XDigit}{4})");

  /** In these an empty cell can only be an unknown value. */
  private static final Set<Topic> NEVER_ABSENT = Set.of(Topic.CLOCK, Topic.OBJECTS, Topic.MOVEMENT);

  private final Path file;
  private final TraceRows rows;
  private final Map<Field, Integer> columns = new LinkedHashMap<>();
  private List<String> cells = List.of();
  private long frame;
  private long nanos;

  public TraceSide(Path file) {
    this.file = file;
    this.rows = TraceRows.open(file);
    List<String> names = rows.columns();
    if (names.size() < 2 || !names.subList(0, 2).equals(List.of("frame", "t"))) {
      rows.close();
      throw error(
          "a trace's columns start with frame and t, with commas between them; was it"
              + " saved with semicolons or tabs?");
    }
    for (int i = 2; i < names.size(); i++) {
      Field field = CellNames.isCell(names.get(i)) ? cell(names.get(i)) : Field.named(names.get(i));
      if (field == null || columns.put(field, i) != null) {
        rows.close();
        throw error(
            field == null
                ? Suggestions.unknown("field", names.get(i), List.of(BuiltInField.values()))
                : field + " is a column twice");
      }
    }
  }

  private Field cell(String name) {
    try {
      return CellNames.parse(name);
    } catch (BadInput e) {
      rows.close();
      throw error(String.valueOf(e.getMessage()));
    }
  }

  /** Whether the file is named or starts as a trace does. */
  public static boolean isTrace(Path file) {
    return String.valueOf(file.getFileName()).matches("(?i).*\\.(csv|jsonl)")
        || TraceRows.start(file).matches("(?is)\\s*(\\{|\"?frame\\b|sep=).*");
  }

  private BadInput error(String why) {
    return new BadInput(file + ", line " + rows.line() + ": " + why);
  }

  @Override
  public Schema schema() {
    List<OwnField> own =
        columns.keySet().stream()
            .filter(OwnField.class::isInstance)
            .map(OwnField.class::cast)
            .toList();
    return new Schema(
        columns.keySet().stream().anyMatch(Field::clientOnly),
        own,
        List.of(),
        List.of(),
        List.of());
  }

  @Override
  public List<Field> fields() {
    return List.copyOf(columns.keySet());
  }

  @Override
  public boolean next() {
    List<String> row = rows.next();
    if (row == null) {
      return false;
    }
    if (row.size() != columns.size() + 2) {
      throw error(
          "it has " + row.size() + " cells, and the trace " + (columns.size() + 2) + " columns");
    }
    cells = row;
    double number = number("frame", row.get(0));
    if (!(number > (double) frame) || number != Math.rint(number)) {
      throw error(
          "frame "
              + row.get(0)
              + " does not come after frame "
              + frame
              + "; were the rows sorted or repeated?");
    }
    frame = (long) number;
    nanos = Math.round(number("t", row.get(1)) * 1e9);
    return true;
  }

  private double number(String column, String text) {
    if (!NUMBER.matcher(text).matches()) {
      throw error(
          column + " is '" + text + "', not a number like 1234.5; was it saved by a spreadsheet?");
    }
    return Double.parseDouble(text);
  }

  @Override
  public long frame() {
    return frame;
  }

  @Override
  public long nanos() {
    return nanos;
  }

  @Override
  public Datum read(Field field) {
    String text = cells.get(requireNonNull(columns.get(field)));
    if (field.type() == Field.Type.LIST) {
      return new Datum.Names(
          Stream.of(text.split(" ", -1))
              .filter(word -> !word.isEmpty())
              .map(TraceSide::unescape)
              .toList());
    } else if (text.isEmpty()) {
      return field instanceof BuiltInField && NEVER_ABSENT.containsAll(field.topics())
          ? Datum.UNKNOWN
          : Datum.ABSENT;
    } else if (field.type() == Field.Type.OWN) {
      return ownValue(field, text);
    } else if (field.type() == Field.Type.TEXT) {
      return new Datum.Text(unescape(text));
    } else if (field.type().numeric()) {
      return new Datum.Real(number(field.toString(), text));
    } else if (field.type() == Field.Type.FLAG && text.matches("(?i)true|false")) {
      return new Datum.Flag(Boolean.parseBoolean(text));
    } else if (field.type() == Field.Type.COLOUR && text.matches("#\\p{XDigit}{8}")) {
      return new Datum.Colour(Literals.colour(text));
    }
    throw error(field + " is '" + text + "', which is not a " + field.type());
  }

  private Datum ownValue(Field field, String text) {
    if (text.matches("(?i)true|false")) {
      return new Datum.Flag(Boolean.parseBoolean(text));
    } else if (text.matches("#\\p{XDigit}{8}")) {
      return new Datum.Colour(Literals.colour(text));
    }
    return Literals.isConstant(text) && !NUMBER.matcher(text).matches()
        ? new Datum.Text(text)
        : new Datum.Real(number(field.toString(), text));
  }

  private static String unescape(String word) {
    return ESCAPE
        .matcher(word)
        .replaceAll(
            match ->
                Matcher.quoteReplacement(
                    Character.toString(HexFormat.fromHexDigits(match.group(1)))));
  }

  @Override
  public boolean complete() {
    return false;
  }

  @Override
  public List<String> before(Set<Topic> topics, Set<Long> gobs) {
    return List.of();
  }

  @Override
  public Gaps gaps(List<Field> wanted) {
    List<Field> lacking = wanted.stream().filter(field -> !columns.containsKey(field)).toList();
    return lacking.isEmpty()
        ? Gaps.NONE
        : Gaps.NONE.and(FieldPatterns.shorten(lacking), "the trace has no such column");
  }

  @Override
  public void close() {
    rows.close();
  }
}
