package hafensim.internal.replay.analysis.diff;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The cells of a CSV or JSON Lines trace, as CSV spells them. */
final class TraceRows implements AutoCloseable {
  private final Path file;
  private final Reader in;
  private final @Nullable Iterator<CsvRecord> csv;
  private final @Nullable JsonParser json;
  private List<String> columns = List.of();
  private @Nullable List<String> first;
  private long line = 1;

  private TraceRows(Path file) throws IOException {
    boolean isJson = start(file).strip().startsWith("{");
    this.file = file;
    this.in = new ShortLines(Inputs.text(Inputs.open(file)));
    this.json = isJson ? new JsonFactory().createParser(in) : null;
    this.csv =
        isJson
            ? null
            : CsvReader.builder()
                .allowMissingFields(true)
                .allowExtraFields(true)
                .ofCsvRecord(in)
                .iterator();
  }

  static TraceRows open(Path file) {
    try {
      return new TraceRows(file).withColumns();
    } catch (IOException e) {
      throw Inputs.unreadable(file.toString(), e);
    }
  }

  private TraceRows withColumns() {
    try {
      List<String> row = next();
      if (json != null) {
        first = row;
      } else if (row != null) {
        columns = row;
      }
      return this;
    } catch (BadInput e) {
      close();
      throw e;
    }
  }

  /** The first few characters. A pipe gives none, since they could not be put back. */
  static String start(Path file) {
    if (!Files.isRegularFile(file)) {
      return "";
    }
    try (Reader in = Inputs.text(Inputs.open(file))) {
      char[] start = new char[64];
      return new String(start, 0, IOUtils.read(in, start));
    } catch (IOException e) {
      throw Inputs.unreadable(file.toString(), e);
    }
  }

  List<String> columns() {
    return columns;
  }

  long line() {
    return line;
  }

  @Nullable List<String> next() {
    List<String> held = first;
    first = null;
    try {
      return held != null
          ? held
          : json != null ? nextObject(json) : nextRecord(requireNonNull(csv));
    } catch (JsonProcessingException e) {
      throw new BadInput(
          file
              + ", line "
              + (e.getLocation() == null ? line : e.getLocation().getLineNr())
              + ": this is not JSON: "
              + e.getOriginalMessage(),
          e);
    } catch (CsvParseException e) {
      throw new BadInput(
          file
              + ", after line "
              + line
              + ": this is not CSV: "
              + Objects.requireNonNullElse(e.getCause(), e).getMessage(),
          e);
    } catch (IOException e) {
      throw Inputs.unreadable(file.toString(), e);
    } catch (UncheckedIOException e) {
      throw Inputs.unreadable(file.toString(), requireNonNull(e.getCause()));
    }
  }

  private @Nullable List<String> nextRecord(Iterator<CsvRecord> records) {
    while (records.hasNext()) {
      CsvRecord record = records.next();
      line = record.getStartingLineNumber();
      List<String> cells = record.getFields().stream().map(String::strip).toList();
      if (!String.join("", cells).isEmpty()) {
        return cells;
      }
    }
    return null;
  }

  private @Nullable List<String> nextObject(JsonParser parser) throws IOException {
    if (parser.nextToken() == null) {
      return null;
    }
    line = parser.currentTokenLocation().getLineNr();
    Map<String, String> members = new LinkedHashMap<>();
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      if (members.put(name, cell(parser)) != null) {
        throw new BadInput(file + ", line " + line + ": it has " + name + " twice");
      }
    }
    if (columns.isEmpty()) {
      // An object's members may come in any order.
      columns =
          members.keySet().stream()
              .sorted(Comparator.comparingInt(name -> -List.of("t", "frame").indexOf(name)))
              .toList();
    }
    if (!members.keySet().equals(Set.copyOf(columns))) {
      throw new BadInput(
          file + ", line " + line + ": expected an object with the same members as the first");
    }
    return columns.stream().map(members::get).toList();
  }

  private String cell(JsonParser parser) throws IOException {
    JsonToken token = parser.nextToken();
    if (token != JsonToken.START_ARRAY) {
      String text = scalar(parser);
      return token == JsonToken.VALUE_NULL
          ? ""
          : token == JsonToken.VALUE_STRING && text.contains("\\") ? Plain.word(text) : text;
    }
    StringJoiner words = new StringJoiner(" ");
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      words.add(Plain.word(scalar(parser)));
    }
    return words.toString();
  }

  private String scalar(JsonParser parser) throws IOException {
    if (!parser.currentToken().isScalarValue()) {
      throw new BadInput(
          file + ", line " + line + ": it nests past the limit of one list in a cell");
    }
    return parser.getText();
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(in);
  }
}
