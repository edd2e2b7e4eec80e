package hafensim.internal.replay.output.trace;

import java.io.Writer;
import java.util.List;
import java.util.Locale;

/** How rows are written. */
public enum Format {
  CSV,
  JSONL,
  /** Aligned for people, which holds every row until the last. */
  TEXT;

  public Rows open(Writer out, List<String> columns) {
    return switch (this) {
      case CSV -> new CsvRows(out, columns);
      case JSONL -> new JsonRows(out, columns);
      case TEXT -> new AlignedRows(out, columns);
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
