package hafensim.internal.replay.client.guest.leaks;

import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.outside.Time;
import hafensim.internal.replay.client.guest.read.Widgets;
import hafensim.internal.sim.Times;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Notes each object that leaves and each widget that is destroyed, without keeping any of them
 * alive.
 */
public final class Departures {
  enum Kind {
    LEFT,
    /** A window that has been told to go fades first, and is destroyed then. */
    TOLD_TO_GO,
    DESTROYED
  }

  /** The collector clears only what no search would find, so its timing changes no result. */
  static final class Departure extends WeakReference<Object> {
    final Kind kind;
    final String name;
    final long nanos;
    final long number;

    Departure(Object thing, Kind kind, String name, long nanos, long number) {
      super(thing);
      this.kind = kind;
      this.name = name;
      this.nanos = nanos;
      this.number = number;
    }

    @Override
    public String toString() {
      return name
          + (kind == Kind.LEFT ? ", which left at " : ", which was destroyed at ")
          + Times.format(nanos);
    }
  }

  private final Widgets widgets;
  private final long originNanos;
  private final List<Departure> all = new ArrayList<>();
  private long count;

  /** A client destroys a few widgets as it builds its interface, whatever the scenario says. */
  private long ofTheStart;

  private int tidyAt = 1024;
  private final BooleanSupplier started;

  Departures(Widgets widgets, long originNanos, BooleanSupplier started) {
    this.started = started;
    this.widgets = widgets;
    this.originNanos = originNanos;
  }

  public void left(Object gob) {
    Object resource = GobParts.resourceOf(GobParts.drawable(gob));
    long id = GobParts.id(gob);
    add(
        gob,
        Kind.LEFT,
        (id < 0 ? "an object of the client's own" : "object " + id)
            + (resource != null && Peek.has(resource, "name")
                ? " (" + Peek.orNull(resource, "name") + ")"
                : ""));
  }

  public void toldToGo(Object widget) {
    add(widget, Kind.TOLD_TO_GO, name(widget, null));
  }

  /** All that are under it go with it. */
  public void destroyed(Object widget) {
    destroyed(widget, null);
  }

  private void destroyed(Object widget, @Nullable String above) {
    add(widget, Kind.DESTROYED, name(widget, above));
    String own = widgets.lastName(widget);
    Widgets.children(widget).forEach(child -> destroyed(child, own == null ? above : own));
  }

  private String name(Object widget, @Nullable String above) {
    String own = widgets.lastName(widget);
    return (own != null
            ? "widget " + own
            : above != null ? "a part of widget " + above : "a widget")
        + " ("
        + widget.getClass().getName()
        + ")";
  }

  private void add(Object thing, Kind kind, String name) {
    if (all.size() >= tidyAt) {
      all.removeIf(each -> each.refersTo(null));
      tidyAt += all.size();
    }
    if (kind != Kind.LEFT && widgets.lastName(thing) == null && !started.getAsBoolean()) {
      ofTheStart++;
    }
    all.add(new Departure(thing, kind, name, nowNanos(), count++));
  }

  long nowNanos() {
    return Time.now() - originNanos;
  }

  /** Those of the start do not count. */
  long count() {
    return count - ofTheStart;
  }

  /** The last departure of each thing that may still be held. */
  IdentityHashMap<Object, Departure> last() {
    IdentityHashMap<Object, Departure> last = new IdentityHashMap<>();
    for (Departure each : all) {
      Object thing = each.get();
      if (thing != null) {
        last.put(thing, each);
      }
    }
    return last;
  }
}
