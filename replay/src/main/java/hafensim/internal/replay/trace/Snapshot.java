package hafensim.internal.replay.trace;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.run.Frame;
import hafensim.internal.replay.run.Listener;
import hafensim.internal.replay.text.Cells;
import hafensim.internal.replay.text.SettingText;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Table;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes out the last frame of a replay: one of its tables, or else all that it holds. */
public final class Snapshot implements Listener {
  private final @Nullable Table table;
  private final Format format;
  private final Map<Setting, Input.SettingChange> settings = new EnumMap<>(Setting.class);
  private String text = "";

  public Snapshot(@Nullable Table table, Format format) {
    this.table = table;
    this.format = format;
  }

  public String text() {
    return text;
  }

  @Override
  public void frame(Frame frame) {
    if (frame.number() == 1) {
      settings.clear();
    }
    for (int i = 0; i < frame.inputs().size(); i++) {
      if (frame.inputs().get(i).input() instanceof Input.SettingChange change) {
        settings.put(change.setting(), change);
      }
    }
  }

  @Override
  public void lastSoFar(Frame frame) {
    StringWriter out = new StringWriter();
    if (table != null) {
      write(out, table, frame.view().rows(table));
    } else if (format == Format.TEXT) {
      writeAll(out, frame);
    } else {
      try (TraceWriter trace = new TraceWriter(out, format, List.of(Field.values()), 1)) {
        trace.frame(frame);
      }
    }
    text = out.toString();
  }

  private void write(StringWriter out, Table which, List<List<Datum>> content) {
    try (Rows rows = format.open(out, which.columns())) {
      content.forEach(rows::add);
    }
  }

  private void writeAll(StringWriter out, Frame frame) {
    List<List<String>> lines = new ArrayList<>();
    lines.add(List.of("frame", Long.toString(frame.number())));
    lines.add(List.of("t", Times.seconds(frame.nanos())));
    String changed =
        settings.values().stream()
            .filter(change -> !change.choice().equals(change.setting().initial()))
            .map(SettingText::format)
            .collect(joining(" "));
    lines.add(List.of("settings", changed.isEmpty() ? "(the defaults)" : changed));
    for (Field field : Field.values()) {
      lines.add(List.of(field.toString(), Cells.shown(frame.read(field))));
    }
    out.write(AlignedRows.align(lines));
    for (Table each : List.of(Table.WEATHER, Table.OVERLAYS, Table.GOBS)) {
      List<List<Datum>> content = frame.view().rows(each);
      if (!content.isEmpty()) {
        out.write("\n" + each + "\n");
        write(out, each, content);
      }
    }
  }
}
