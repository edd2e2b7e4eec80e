package hafensim.internal.replay.output.trace;

import hafensim.internal.sim.view.Datum;
import java.io.Writer;
import java.util.List;

/** An object a row, with null for an absent value. */
final class JsonRows implements Rows {
  private final Json json;
  private final List<String> columns;

  JsonRows(Writer out, List<String> columns) {
    this.json = new Json(out);
    this.columns = columns;
  }

  @Override
  public void add(List<Datum> row) {
    json.line(
        members -> {
          for (int i = 0; i < row.size(); i++) {
            members.put(columns.get(i), row.get(i));
          }
        });
  }

  @Override
  public void close() {
    json.flush();
  }
}
