package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.History;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds resources that were used well before the server named them, or that it never named. */
final class UnnamedResources implements Detector {
  /** A name comes by the reliable channel, and so often a little after a delta that uses it. */
  private static final long NOTICED_NANOS = Times.SECOND;

  private static final long FAULTY_NANOS = 10 * Times.SECOND;

  /** From the first use of an id that has no name. */
  private static final class Wait {
    final int id;
    final Event first;

    /** The first delta that needs it, for each object that is still there. */
    final Map<Long, Input.ObjectDelta> objects = new LinkedHashMap<>();

    String harm = "";
    Leads.@Nullable Effect effect;
    String look = "";
    Map<String, String> check = Incident.NO_FAULT;

    Wait(int id, Event first) {
      this.id = id;
      this.first = first;
    }
  }

  private final History history;
  private final Consumer<Incident> found;
  private final Map<Integer, Input.ResourceName> names = new HashMap<>();
  private final Map<Integer, Input.ResourceArrival> arrivals = new HashMap<>();
  private final Map<Integer, Wait> waits = new TreeMap<>();

  /** The oldest first. */
  private final Queue<Wait> unjudged = new ArrayDeque<>();

  /** Those that each object has a part in. */
  private final Map<Long, List<Wait>> waitsByObject = new HashMap<>();

  UnnamedResources(History history, Consumer<Incident> found) {
    this.history = history;
    this.found = found;
  }

  @Override
  public void frame(Frame frame) {
    for (Event event : frame.inputs()) {
      see(event, frame);
    }
    while (!unjudged.isEmpty() && frame.nanos() - unjudged.element().first.nanos() > FAULTY_NANOS) {
      Wait wait = unjudged.remove();
      if (waits.containsKey(wait.id)) {
        judge(frame, wait);
      }
    }
  }

  private Wait start(int id, Event first) {
    Wait wait = new Wait(id, first);
    unjudged.add(wait);
    return wait;
  }

  private void see(Event event, Frame frame) {
    Input input = event.input();
    if (input instanceof Input.ResourceName name) {
      names.put(name.id(), name);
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
    } else if (input instanceof Input.ResourceArrival arrival) {
      arrivals.put(arrival.id(), arrival);
    } else if (input instanceof Input.ObjectRemoval removal) {
      waitsByObject
          .getOrDefault(removal.id(), List.of())
          .forEach(wait -> wait.objects.remove(removal.id()));
      waitsByObject.remove(removal.id());
    }
    // Nothing waits for a sky.
    for (int id : input instanceof Input.SkyChange ? List.<Integer>of() : input.resourceIds()) {
      if (!names.containsKey(id)) {
        Wait wait = waits.computeIfAbsent(id, key -> start(id, event));
        wait.look = wait.look.isEmpty() ? Incident.at(frame.nanos()) : wait.look;
        if (input instanceof Input.ObjectDelta delta
            && wait.objects.putIfAbsent(delta.id(), delta) == null) {
          waitsByObject.computeIfAbsent(delta.id(), key -> new ArrayList<>()).add(wait);
        }
      }
    }
  }

  /** It is a fault if something can be seen to be waiting still. */
  private static void judge(Frame frame, Wait wait) {
    for (Harm harm : Harm.possible(frame, wait.id, wait.objects.values())) {
      if (harm.shows().test(frame)) {
        wait.harm = ", and " + harm.text();
        wait.effect = new Leads.Effect(frame.nanos(), harm.shows());
        wait.look = Incident.at(frame.nanos());
        wait.check = Incident.holds(frame.nanos(), harm.check());
        return;
      }
    }
  }

  /** One that was never named is given a name of ours, for the replay without that lack. */
  private Suspect lateName(int id, long nanos) {
    Input.ResourceName name = names.get(id);
    return new Suspect(
        name == null ? "no name came for #" + id : "the name came only at " + Numbers.time(nanos),
        new SceneRemovals.LateName(
            name == null ? new Input.ResourceName(id, "unnamed/" + id, 1) : name,
            arrivals.getOrDefault(id, new Input.ResourceArrival(id, null, ""))));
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
              what + wait.harm + ".",
              List.of(history.line(wait.first)),
              wait.look,
              wait.check,
              new Leads("#" + wait.id, () -> List.of(lateName(wait.id, nanos)), wait.effect)));
    }
  }

  @Override
  public void finish(long lastNanos) {
    waits.forEach((id, wait) -> report(wait, lastNanos, "The server never named resource #" + id));
  }
}
