package hafensim.internal.replay.trace;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import hafensim.internal.replay.text.Cells;
import hafensim.internal.sim.view.Datum;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;

/** CSV with a header. */
final class CsvRows implements Rows {
  private final CsvWriter csv;
  private final String[] cells;

  /** Most fields stand still for most frames, and spelling a number is most of the work. */
  private final Datum[] spelled;

  CsvRows(Writer out, List<String> columns) {
    csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
    cells = new String[columns.size()];
    spelled = new Datum[columns.size()];
    csv.writeRecord(columns);
  }

  @Override
  public void add(List<Datum> row) {
    for (int i = 0; i < cells.length; i++) {
      if (!row.get(i).equals(spelled[i])) {
        spelled[i] = row.get(i);
        cells[i] = Cells.text(spelled[i]);
      }
    }
    csv.writeRecord(cells);
  }

  @Override
  public void close() {
    try {
      csv.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
