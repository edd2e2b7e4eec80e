package hafensim.internal.replay.client.guest.read;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.view.Datum;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** What the client's widgets have said to the server. */
public final class SentMessages {
  /** The last message of a name, and how many there have been. */
  private record Last(long count, String widget, List<Value> arguments) {}

  private final Widgets widgets;
  private final SortedMap<String, Last> byName = new TreeMap<>();
  private long count;

  public SentMessages(Widgets widgets) {
    this.widgets = widgets;
  }

  /** Takes any reliable message that the client hands to its session. */
  public void add(Object message) {
    if (Peek.number(message, "type").intValue() != WidgetMessage.TELL) {
      return;
    }
    byte[] bytes =
        Arrays.copyOf((byte[]) Peek.get(message, "wbuf"), Peek.number(message, "wh").intValue());
    try {
      if (WidgetMessage.decode(WidgetMessage.TELL, bytes) instanceof WidgetMessage.Tell tell) {
        Last before = byName.get(tell.name());
        long number = before == null ? 1 : before.count() + 1;
        byName.put(tell.name(), new Last(number, widgets.nameOf(tell.id()), tell.arguments()));
        count++;
      }
    } catch (Malformed e) {
      throw new BadInput("the client has sent a widget message that cannot be read: " + e.why(), e);
    }
  }

  long count() {
    return count;
  }

  List<List<Datum>> rows() {
    List<List<Datum>> rows = new ArrayList<>();
    byName.forEach(
        (name, last) ->
            rows.add(
                List.of(
                    new Datum.Text(name),
                    new Datum.Count(last.count()),
                    new Datum.Text(last.widget()),
                    new Datum.Text(Cells.arguments(last.arguments())))));
    return rows;
  }
}
