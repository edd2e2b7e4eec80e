package hafensim.internal.replay.output.trace;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.sim.view.Datum;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;

/** CSV with a header. */
final class CsvRows implements Rows {
  private final CsvWriter csv;
  private final String[] cells;

  /**
   * The row before. Most fields stand still for most frames, and spelling a number is most of the
   * work.
   */
  private final Datum[] above;

  CsvRows(Writer out, List<String> columns) {
    csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
    cells = new String[columns.size()];
    above = new Datum[columns.size()];
    csv.writeRecord(columns);
  }

  @Override
  public void add(List<Datum> row) {
    for (int i = 0; i < cells.length; i++) {
      Datum cell = row.get(i);
      if (!(cell instanceof Datum.Real now
          && above[i] instanceof Datum.Real was
          && Double.compare(now.value(), was.value()) == 0)) {
        cells[i] = Cells.text(cell);
      }
      above[i] = cell;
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
