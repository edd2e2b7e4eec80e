package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.History;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.session.Settings;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.weather.WeatherKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds long waits for a resource: first for the server to name it, and then for it to load. A live
 * log records a load only when the client builds something from the resource, so a wait counts as a
 * fault only if it has a visible effect.
 */
final class ResourceWaits implements Detector {
  /** A name comes by the reliable channel, and so often a little after a delta that uses it. */
  private static final long NOTICED_NANOS = Times.SECOND;

  private static final long FAULTY_NANOS = 10 * Times.SECOND;

  private static final String LIVE_LOADS =
      "a live log counts a resource as loaded once something has been built from it";

  /** A message that needs a resource which had not loaded. */
  private static final class Use {
    final int id;
    final Event event;

    /** When its object was removed, if it has been. */
    long leftNanos = Long.MAX_VALUE;

    /** When the wait began: at the message, or when its weather was last withheld. */
    long fromNanos;

    /** When it is looked at. */
    long dueNanos;

    /** Whether the server has since taken back the overlay that needs it. */
    boolean withdrawn;

    Use(int id, Event event) {
      this.id = id;
      this.event = event;
      this.fromNanos = event.nanos();
      this.dueNanos = fromNanos + FAULTY_NANOS;
    }
  }

  /** A use that was seen to be waiting still. */
  private record Harmed(Use use, Harm harm, long seenNanos) {}

  /** The first use of an id that has no name, and the time of the frame that it came in. */
  private record Early(Event event, long frameNanos) {}

  private final History history;
  private final Consumer<Incident> found;
  private final Map<Integer, Input.ResourceName> names = new HashMap<>();
  private final Map<Integer, Input.ResourceArrival> arrivals = new HashMap<>();
  private final Set<Integer> loaded = new HashSet<>();
  private final Map<Integer, Early> unnamed = new TreeMap<>();
  private final Map<Integer, Harmed> harmed = new TreeMap<>();

  /** Each is judged by itself, since the first user may leave, as at a door. */
  private final Queue<Use> unjudged =
      new PriorityQueue<>(
          Comparator.<Use>comparingLong(use -> use.dueNanos).thenComparingInt(use -> use.id));

  private final Map<Long, Set<Use>> usesByObject = new HashMap<>();

  /** The unjudged use of each weather. A later message does not begin its wait again. */
  private final Map<Integer, Use> weathers = new HashMap<>();

  /** Those of the last message for an object, in which a live client may have found no work. */
  private final List<Use> latest = new ArrayList<>();

  /** A real client does not say why it leaves a weather out, so the settings have to. */
  private final Settings settings = new Settings();

  private boolean viewed = true;
  private boolean hasGround;

  /** When the map view, or the first grid of its map, last came. */
  private long groundNanos;

  ResourceWaits(History history, Consumer<Incident> found) {
    this.history = history;
    this.found = found;
  }

  @Override
  public void frame(Frame frame) {
    for (Event event : frame.inputs()) {
      follow(event);
      noteUses(event, frame);
    }
    for (Use use : weathers.values()) {
      use.fromNanos = withheld(frame, use.id) ? frame.nanos() : use.fromNanos;
    }
    while (!unjudged.isEmpty() && frame.nanos() > unjudged.element().dueNanos) {
      judge(frame, unjudged.remove());
    }
  }

  /** A client does not load a weather that it withholds, so that time is no wait. */
  private boolean withheld(Frame frame, int id) {
    Input.ResourceName name = names.get(id);
    return name != null
        && !loaded.contains(id)
        && WeatherKind.withheld(
            name.name(),
            settings,
            frame.read(BuiltInField.MAP_INDOORS).equals(new Datum.Flag(true)));
  }

  private void follow(Event event) {
    switch (event.input().kind()) {
      case RESOURCE_NAME -> {
        var name = (Input.ResourceName) event.input();
        names.put(name.id(), name);
        loaded.remove(name.id());
        reportUnnamed(name.id(), event.nanos());
      }
      case RESOURCE_ARRIVAL -> {
        var arrival = (Input.ResourceArrival) event.input();
        arrivals.put(arrival.id(), arrival);
        loaded.add(arrival.id());
        reportSlow(arrival.id(), event.nanos());
      }
      case REMOVAL -> {
        latest.clear();
        leave(usesByObject.remove(((Input.ObjectRemoval) event.input()).id()), event);
      }
      case DELTA -> {
        latest.clear();
        withdraw((Input.ObjectDelta) event.input());
      }
      case UNHEEDED -> leave(latest, event);
      case VIEW -> {
        viewed = ((Input.ViewChange) event.input()).composing();
        groundNanos = event.nanos();
      }
      case GRID -> {
        groundNanos = hasGround ? groundNanos : event.nanos();
        hasGround = true;
      }
      case GRIDS_DROPPED -> hasGround &= !event.input().equals(Input.GridsDropped.ALL);
      case SETTING -> {
        var change = (Input.SettingChange) event.input();
        if (change.setting() instanceof BuiltInSetting setting) {
          settings.set(setting, change.choice());
        }
      }
      case STEP, SPRITE_END, OVERLAY_WAIT, TM, ASTRO, LIGHT, WTH, SKY, UNKNOWN_BRANCH -> {}
      case PLAYER, FRAME, MARK, MESSAGE, ACTION -> {}
      case INDOORS, CLOCK_RACE, IDLE_WEATHER, OBSERVATION, CHECKPOINT -> {}
    }
  }

  private void withdraw(Input.ObjectDelta later) {
    for (Attribute attribute : later.attributes()) {
      if (attribute instanceof Attribute.OverlayRemoval removal) {
        for (Use use : usesByObject.getOrDefault(later.id(), Set.of())) {
          use.withdrawn |=
              Harm.isFor(removal.overlay(), (Input.ObjectDelta) use.event.input(), use.id);
        }
      }
    }
  }

  private static void leave(@Nullable Collection<Use> uses, Event event) {
    if (uses != null) {
      uses.forEach(use -> use.leftNanos = Math.min(use.leftNanos, event.nanos()));
    }
  }

  private void noteUses(Event event, Frame frame) {
    Input input = event.input();
    for (int id : awaited(input)) {
      if (!loaded.contains(id) && !harmed.containsKey(id)) {
        if (!names.containsKey(id)) {
          unnamed.putIfAbsent(id, new Early(event, frame.nanos()));
        }
        Use use = await(id, event);
        if (input instanceof Input.ObjectDelta) {
          latest.add(use);
        }
      }
    }
  }

  /** Nothing waits for a sky, and no object for a pose. */
  private static List<Integer> awaited(Input input) {
    if (input instanceof Input.ObjectDelta delta && !delta.routine()) {
      return delta
          .with(delta.attributes().stream().filter(Attribute.OfResource.class::isInstance).toList())
          .resourceIds();
    }
    return input instanceof Input.SkyChange ? List.of() : input.resourceIds();
  }

  private Use await(int id, Event event) {
    Use use = new Use(id, event);
    if (event.input() instanceof Input.ObjectDelta delta) {
      usesByObject.computeIfAbsent(delta.id(), key -> new HashSet<>()).add(use);
    } else if (!(event.input() instanceof Input.Grid)) {
      Use earlier = weathers.putIfAbsent(id, use);
      if (earlier != null) {
        return earlier;
      }
    }
    unjudged.add(use);
    return use;
  }

  private void judge(Frame frame, Use use) {
    boolean waits =
        !loaded.contains(use.id) && !harmed.containsKey(use.id) && use.leftNanos == Long.MAX_VALUE;
    if (waits && mayAwaitGround(frame, use)) {
      use.dueNanos = (viewed ? groundNanos : frame.nanos()) + FAULTY_NANOS;
      unjudged.add(use);
      return;
    }
    Harm harm = waits ? possibleHarm(frame, use) : null;
    boolean shows = harm != null && harm.shows().test(frame);
    if (shows && frame.nanos() - use.fromNanos <= FAULTY_NANOS) {
      use.dueNanos = use.fromNanos + FAULTY_NANOS;
      unjudged.add(use);
      return;
    }
    weathers.remove(use.id, use);
    if (harm != null && shows) {
      harmed.put(use.id, new Harmed(use, harm, frame.nanos()));
    } else if (use.event.input() instanceof Input.ObjectDelta delta) {
      usesByObject.computeIfPresent(
          delta.id(), (gob, uses) -> uses.remove(use) && uses.isEmpty() ? null : uses);
    }
  }

  /** A live client builds no weather without a map view, and no plant without the grid under it. */
  private boolean mayAwaitGround(Frame frame, Use use) {
    Input.ResourceName name = names.get(use.id);
    return name != null && !name.slow() && (!viewed || frame.nanos() - groundNanos <= FAULTY_NANOS);
  }

  private @Nullable Harm possibleHarm(Frame frame, Use use) {
    Input.ResourceName name = names.get(use.id);
    String label = name == null ? "#" + use.id : name.name();
    if (use.event.input() instanceof Input.ObjectDelta delta) {
      return Harm.toObject(frame, delta, use.id, label, use.withdrawn);
    } else if (use.event.input() instanceof Input.Grid) {
      // A live client loads only the tilesets of the ground that is near.
      return name == null || name.slow() ? Harm.noGround(label) : null;
    }
    return Harm.noWeather(label);
  }

  private void reportUnnamed(int id, long nanos) {
    Early first = unnamed.remove(id);
    long length = first == null ? 0 : nanos - first.event().nanos();
    if (first == null || length <= NOTICED_NANOS) {
      return;
    }
    Input.ResourceName name = names.get(id);
    Harmed seen = harmed.remove(id);
    String what =
        name == null
            ? "The server never named resource #" + id
            : "The resource "
                + Plain.word(name.name())
                + " was used "
                + Numbers.time(length)
                + " before the server named it";
    String cause =
        name == null ? "no name came for #" + id : "the name came only at " + Numbers.time(nanos);
    found.accept(
        new Incident(
            Kind.UNNAMED_RESOURCE,
            first.event().nanos(),
            nanos,
            (double) length,
            what + (seen == null ? "." : ", and " + seen.harm().text() + "."),
            List.of(history.line(first.event())),
            Incident.at(seen == null ? first.frameNanos() : seen.seenNanos()),
            seen == null ? Grade.NOTE : Grade.FAULT_OF_THE_INPUT,
            hints(id, cause, seen)));
    if (seen != null && name != null) {
      // The load may keep it waiting as long again.
      await(id, new Event(nanos, seen.use().event.input())).leftNanos = seen.use().leftNanos;
    }
  }

  private void reportSlow(int id, long nanos) {
    Input.ResourceName name = names.get(id);
    Harmed seen = harmed.remove(id);
    if (name == null || seen == null) {
      return;
    }
    Event use = seen.use().event;
    long from = seen.use().fromNanos;
    long until = Math.min(nanos, seen.use().leftNanos);
    String outcome = loaded.contains(id) ? "loaded only at " + Numbers.time(nanos) : "never loaded";
    Incident incident =
        new Incident(
            Kind.SLOW_RESOURCE,
            from,
            until,
            (double) (until - from),
            "The resource "
                + Plain.word(name.name())
                + " "
                + outcome
                + ", and "
                + seen.harm().text()
                + ": it waited "
                + Numbers.time(until - from)
                + ".",
            name.slow() ? List.of(history.line(use)) : List.of(history.line(use), LIVE_LOADS),
            Incident.at(seen.seenNanos()),
            Grade.FAULT_OF_THE_INPUT,
            hints(id, "it " + outcome, seen));
    found.accept(
        use.input() instanceof Input.ObjectDelta delta
            ? incident.of(new Incident.About(delta.id(), null, incident.size() / 1e9))
            : incident);
  }

  private CauseHints hints(int id, String cause, @Nullable Harmed seen) {
    return new CauseHints(
        "#" + id,
        () -> List.of(new Suspect(cause, loadedInTime(id))),
        seen == null ? null : new CauseHints.Effect(seen.seenNanos(), seen.harm().shows()));
  }

  /** One that was never named is given a name of ours, for the replay without that lack. */
  private Removal loadedInTime(int id) {
    return new SceneRemovals.LateName(
        names.getOrDefault(id, new Input.ResourceName(id, "unnamed/" + id, 1)),
        arrivals.getOrDefault(id, new Input.ResourceArrival(id, null, "")));
  }

  @Override
  public void finish(long lastNanos) {
    List.copyOf(unnamed.keySet()).forEach(id -> reportUnnamed(id, lastNanos));
    List.copyOf(harmed.keySet()).forEach(id -> reportSlow(id, lastNanos));
  }
}
