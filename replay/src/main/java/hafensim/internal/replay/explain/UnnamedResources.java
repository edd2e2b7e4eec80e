package hafensim.internal.replay.explain;

import hafensim.internal.replay.run.Frame;
import hafensim.internal.replay.run.History;
import hafensim.internal.replay.text.Numbers;
import hafensim.internal.replay.text.Plain;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Table;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Finds resources that were used well before the server named them, or that it never named. */
final class UnnamedResources implements Detector {
  /** A name comes by the reliable channel, and so often a little after a delta that uses it. */
  private static final long NOTICED_NANOS = Times.SECOND;

  private static final long FAULTY_NANOS = 10 * Times.SECOND;

  /** From the first use of an id that has no name. */
  private static final class Wait {
    final Event first;

    /** The first delta that needs it, for each object that is still there. */
    final Map<Long, Input.ObjectDelta> objects = new LinkedHashMap<>();

    boolean judged;
    String effect = "";
    String look = "";
    Map<String, String> check = Incident.NO_FAULT;

    Wait(Event first) {
      this.first = first;
    }
  }

  private final History history;
  private final Consumer<Incident> found;
  private final Set<Integer> named = new HashSet<>();
  private final Map<Integer, Wait> waits = new TreeMap<>();

  UnnamedResources(History history, Consumer<Incident> found) {
    this.history = history;
    this.found = found;
  }

  @Override
  public void frame(Frame frame) {
    for (Event event : frame.inputs()) {
      see(event, frame);
    }
    waits.forEach(
        (id, wait) -> {
          if (!wait.judged && frame.nanos() - wait.first.nanos() > FAULTY_NANOS) {
            judge(frame, id, wait);
          }
        });
  }

  private void see(Event event, Frame frame) {
    Input input = event.input();
    if (input instanceof Input.ResourceName name) {
      named.add(name.id());
      Wait wait = waits.remove(name.id());
      if (wait != null) {
        report(
            wait,
            event.nanos(),
            "The resource "
                + Plain.word(name.name())
                + " was used "
                + Numbers.time(event.nanos() - wait.first.nanos())
                + " before the server named it");
      }
    } else if (input instanceof Input.ObjectRemoval removal) {
      waits.values().forEach(wait -> wait.objects.remove(removal.id()));
    }
    // Nothing waits for a sky.
    for (int id : input instanceof Input.SkyChange ? List.<Integer>of() : input.resourceIds()) {
      if (!named.contains(id)) {
        Wait wait = waits.computeIfAbsent(id, key -> new Wait(event));
        wait.look = wait.look.isEmpty() ? Incident.at(frame.nanos()) : wait.look;
        if (input instanceof Input.ObjectDelta delta) {
          wait.objects.putIfAbsent(delta.id(), delta);
        }
      }
    }
  }

  /** It is a fault if something can be seen to be waiting still. */
  private static void judge(Frame frame, int id, Wait wait) {
    wait.judged = true;
    BiConsumer<String, String> shows =
        (effect, expression) -> {
          wait.effect = effect;
          wait.look = Incident.at(frame.nanos());
          wait.check = Incident.holds(frame.nanos(), expression);
        };
    if (frame.read(Field.WEATHER_HELD) instanceof Datum.Names held
        && held.names().contains("#" + id)) {
      shows.accept(", so a weather was not drawn", "\"#" + id + "\" not in weather.held");
      return;
    }
    for (Input.ObjectDelta delta : wait.objects.values()) {
      List<List<Datum>> rows = frame.view().rows(Table.GOBS, delta.id());
      String gob = "gob(" + delta.id() + ")";
      Attribute blocked =
          delta.attributes().stream()
              .filter(each -> each instanceof Attribute.OfResource user && user.resource() == id)
              .findFirst()
              .orElseThrow();
      if (rows.isEmpty() && !delta.virtual()) {
        shows.accept(", so object " + delta.id() + " did not appear", "present(" + gob + ")");
      } else if (!rows.isEmpty()
          && blocked instanceof Attribute.OverlaySet set
          && set.persistent()
          && frame.view().rows(Table.OVERLAYS, delta.id()).stream()
              .noneMatch(row -> row.get(1).equals(new Datum.Count(set.overlay())))) {
        shows.accept(
            ", so object " + delta.id() + " lacked an overlay",
            "present(overlay(" + delta.id() + ", " + set.overlay() + "))");
      } else if (!rows.isEmpty()
          && blocked instanceof Attribute.Drawable
          && rows.get(0).get(1) instanceof Datum.Text old
          && old.text().matches("[\\w/-]+")) {
        shows.accept(
            ", so object " + delta.id() + " kept its old look",
            gob + ".resource != \"" + old.text() + "\"");
      }
    }
  }

  private void report(Wait wait, long nanos, String what) {
    long length = nanos - wait.first.nanos();
    if (length > NOTICED_NANOS) {
      found.accept(
          new Incident(
              Kind.UNNAMED_RESOURCE,
              wait.first.nanos(),
              nanos,
              (double) length,
              what + wait.effect + ".",
              List.of(history.line(wait.first)),
              wait.look,
              wait.check));
    }
  }

  @Override
  public void finish(long lastNanos) {
    waits.forEach((id, wait) -> report(wait, lastNanos, "The server never named resource #" + id));
  }
}
