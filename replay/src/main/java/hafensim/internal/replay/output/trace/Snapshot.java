package hafensim.internal.replay.output.trace;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Listener;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.replay.output.text.SettingText;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Motion;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import hafensim.internal.sim.view.View;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes out the last frame at or before a time: one of its tables, or else all that it holds. */
public final class Snapshot implements Listener {
  private final @Nullable Table table;
  private final Format format;
  private final long nanos;
  private final long seed;
  private final Schema schema;
  private final Map<Setting, Input.SettingChange> settings = Setting.newMap();
  private String text = "";

  /** Takes the seed of the particles' table. */
  public Snapshot(long nanos, @Nullable Table table, Format format, long seed, Schema schema) {
    this.schema = schema;
    this.seed = seed;
    this.nanos = nanos;
    this.table = table;
    this.format = format;
  }

  /** Those that it shows, or that stand for its table. */
  public List<Field> fields() {
    if (table == Table.PARTICLES) {
      return List.of(BuiltInField.RAIN_DROPS, BuiltInField.SNOW_FLAKES);
    }
    return table == null
        ? schema.fields()
        : IntStream.range(0, table.columns().size())
            .mapToObj(table::kin)
            .filter(Objects::nonNull)
            .distinct()
            .toList();
  }

  @Override
  public @Nullable List<Field> willRead(Frame coming) {
    return coming.lastBy(nanos) ? null : List.of();
  }

  @Override
  public Set<Topic> topics() {
    return table == null ? Set.of(Topic.values()) : table.topics();
  }

  public String text() {
    return text;
  }

  @Override
  public void frame(Frame frame) {
    for (int i = 0; i < frame.inputs().size(); i++) {
      if (frame.inputs().get(i).input() instanceof Input.SettingChange change) {
        settings.put(change.setting(), change);
      }
    }
    if (frame.lastBy(nanos)) {
      take(frame);
    }
  }

  private void take(Frame frame) {
    StringWriter out = new StringWriter();
    if (table != null) {
      write(out, table, rows(frame.view(), table));
    } else if (format == Format.TEXT) {
      writeAll(out, frame);
    } else {
      try (TraceWriter trace = new TraceWriter(out, format, schema.fields(), 1)) {
        trace.frame(frame);
      }
    }
    text = out.toString();
  }

  private List<List<Datum>> rows(View view, Table which) {
    return which == Table.PARTICLES
        ? view.particles(seed)
        : which == Table.GOBS ? view.objects(schema.ownColumns(), null) : view.rows(which);
  }

  private void write(StringWriter out, Table which, List<List<Datum>> content) {
    try (Rows rows = format.open(out, which.columnsWith(schema.ownColumns()))) {
      content.forEach(rows::add);
    }
  }

  private void writeAll(StringWriter out, Frame frame) {
    List<List<String>> lines = new ArrayList<>();
    lines.add(List.of("frame", Long.toString(frame.number())));
    lines.add(List.of("t", Times.seconds(frame.nanos())));
    String changed =
        settings.values().stream()
            .filter(change -> !change.initial())
            .map(SettingText::format)
            .collect(joining(" "));
    lines.add(List.of("settings", changed.isEmpty() ? "(the defaults)" : changed));
    for (Field field : schema.fields()) {
      lines.add(List.of(field.toString(), Cells.shown(frame.read(field))));
    }
    out.write(AlignedRows.align(lines));
    for (Table each :
        List.of(
            Table.WEATHER,
            Table.WTH,
            Table.UNDRAWN,
            Table.UNSHOWN,
            Table.GRIDS,
            Table.OVERLAYS,
            Table.GOBS,
            Table.PARTS,
            Table.SENT)) {
      List<List<Datum>> content = rows(frame.view(), each);
      if (!content.isEmpty()) {
        out.write("\n" + each + "\n");
        write(out, each, content);
      }
    }
    Datum still = new Datum.Text(Motion.STILL.toString());
    List<List<Datum>> moving =
        frame.view().rows(Table.POSITIONS).stream().filter(row -> !row.contains(still)).toList();
    if (!moving.isEmpty()) {
      out.write("\npositions, of those that move\n");
      write(out, Table.POSITIONS, moving);
    }
  }
}
