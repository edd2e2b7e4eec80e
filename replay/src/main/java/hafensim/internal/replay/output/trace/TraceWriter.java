package hafensim.internal.replay.output.trace;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Listener;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Topic;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Writes the fields of each frame whose number a stride divides. */
public final class TraceWriter implements Listener, AutoCloseable {
  private final Rows rows;
  private final List<Field> fields;
  private final long stride;

  public TraceWriter(Writer out, Format format, List<Field> fields, long stride) {
    List<String> columns = new ArrayList<>(List.of("frame", "t"));
    for (Field field : fields) {
      columns.add(field.toString());
    }
    this.rows = new RowsBehind(format.open(out, columns));
    this.fields = fields;
    this.stride = stride;
  }

  @Override
  public void frame(Frame frame) {
    if (frame.number() % stride == 0) {
      Datum[] row = new Datum[fields.size() + 2];
      row[0] = new Datum.Count(frame.number());
      row[1] = new Datum.Real((double) frame.nanos() / 1e9);
      for (int i = 2; i < row.length; i++) {
        row[i] = frame.read(fields.get(i - 2));
      }
      rows.add(Arrays.asList(row));
    }
  }

  @Override
  public void close() {
    rows.close();
  }

  @Override
  public List<Field> willRead(Frame coming) {
    return coming.number() % stride == 0 ? fields : List.of();
  }

  @Override
  public Set<Topic> topics() {
    return Topic.of(fields);
  }
}
