package hafensim.internal.replay.output.trace;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.sim.view.Datum;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RowsTest {
  private static final List<Datum> CELLS =
      List.of(
          Datum.ABSENT,
          new Datum.Real(0.0),
          new Datum.Real(-0.0),
          new Datum.Real(8.6554466123e7),
          new Datum.Count(7),
          new Datum.Flag(true),
          new Datum.Colour(255),
          new Datum.Text("#1"),
          new Datum.Text("a,\"b\""),
          new Datum.Names(List.of("a/b", "c")));

  /** Some have more rows than one batch. */
  @Property(seed = "24", tries = 20)
  void aTraceIsWhatTheLibraryWouldWrite(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<String> columns = List.of("a", "b,c", "d");
    StringWriter expected = new StringWriter();
    StringWriter actual = new StringWriter();

    try (CsvWriter library = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(expected);
        Rows rows = new RowsBehind(new CsvRows(actual, columns))) {
      library.writeRecord(columns);
      for (int left = random.nextInt(2500); left > 0; left--) {
        List<Datum> row =
            columns.stream().map(column -> CELLS.get(random.nextInt(CELLS.size()))).toList();
        library.writeRecord(row.stream().map(Cells::text).toList());
        rows.add(row);
      }
    }

    assertThat(actual).hasToString(expected.toString());
  }
}
