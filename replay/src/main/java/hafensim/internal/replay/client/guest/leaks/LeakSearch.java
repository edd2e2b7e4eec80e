package hafensim.internal.replay.client.guest.leaks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.boot.RequiredMethod;
import hafensim.internal.replay.client.guest.leaks.Departures.Departure;
import hafensim.internal.replay.client.guest.outside.ClientThreads;
import hafensim.internal.replay.client.guest.read.Widgets;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Leaks;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * Finds removed objects and destroyed widgets that a client still refers to. It follows the fields
 * itself, so the result does not depend on the garbage collector.
 */
public final class LeakSearch {
  /** Longer than a window takes to fade. */
  private static final long CLOSING_NANOS = Times.SECOND;

  private static final int MOST_NAMED = 5;

  public final Departures departures;
  private final LoadedClient client;
  private final Set<ClassLoader> loaders = new LinkedHashSet<>();
  private final List<Gap> gaps = new ArrayList<>();

  /** Takes whether the first frame has ended. */
  public LeakSearch(
      LoadedClient client, Widgets widgets, long originNanos, BooleanSupplier started) {
    this.client = client;
    this.departures = new Departures(widgets, originNanos, started);
    loaders.add(client.loader);
  }

  /** The client has defined a class by itself, as it does for a resource's code. */
  public void defined(Class<?> type) {
    loaders.add(type.getClassLoader());
  }

  /** Takes what the session's connection tells of each message. */
  public Leaks run(Object ui, List<Object> listeners) {
    gaps.clear();
    Object session = Peek.get(ui, "sess");
    IdentityHashMap<Object, Departure> gone = departures.last();
    // A client may put back what it took out.
    ((Iterator<?>)
            requireNonNull(
                client.call(RequiredMethod.OBJECTS, Peek.get(Peek.get(session, "glob"), "oc"))))
        .forEachRemaining(gone::remove);
    List<String> closing = new ArrayList<>();
    passOverTree(Peek.get(ui, "root"), gone, closing);
    note(
        "whether the client lets go of ", closing, "it is still closing", "end the scenario later");

    Map<String, Object> objects = new LinkedHashMap<>();
    objects.put("the session", session);
    objects.put("the interface", ui);
    objects.put("the connection's listeners", listeners);
    LeakRoots roots = new LeakRoots(objects, ClientThreads.live(), loaders);
    StrongFields fields = new StrongFields();
    Set<Object> dropped = Walk.identitySet();
    Walk walk;
    do {
      walk = new Walk(fields, roots, gone.keySet(), dropped);
    } while (!walk.found.isEmpty() && walk.dropDeadEntries());
    note(
        "what is held by ",
        fields.unlisted,
        "a field's type is missing",
        "give the client all of its libraries");
    return new Leaks(departures.count() - closing.size(), group(walk.found, gone));
  }

  /** One that is under the root is in use again, unless it was told to go and never did. */
  private void passOverTree(
      Object widget, IdentityHashMap<Object, Departure> gone, List<String> closing) {
    Departure departure = gone.get(widget);
    if (departure != null && departure.kind == Departures.Kind.DESTROYED) {
      gone.remove(widget);
    } else if (departure != null && departures.nowNanos() - departure.nanos < CLOSING_NANOS) {
      gone.remove(widget);
      closing.add(departure.name);
    }
    Widgets.children(widget).forEach(child -> passOverTree(child, gone, closing));
  }

  private void note(String what, Collection<String> names, String why, String remedy) {
    if (!names.isEmpty()) {
      String more = names.size() > MOST_NAMED ? " and more" : "";
      gaps.add(
          Gap.of(names.stream().limit(MOST_NAMED).collect(joining(", ", what, more)), why)
              .remedy(remedy));
    }
  }

  private static List<Leaks.Held> group(
      Map<Reached, Integer> found, IdentityHashMap<Object, Departure> gone) {
    Function<Reached, Departure> departure = end -> requireNonNull(gone.get(end.value));
    Map<String, List<Reached>> byShape =
        found.keySet().stream()
            .sorted(Comparator.comparingLong(end -> departure.apply(end).number))
            .collect(groupingBy(end -> new Chain(end).shape(), LinkedHashMap::new, toList()));
    List<Leaks.Held> held = new ArrayList<>();
    byShape.forEach(
        (shape, alike) -> {
          Departure first = departure.apply(alike.get(0));
          held.add(
              new Leaks.Held(
                  first.toString(),
                  first.nanos,
                  new Chain(alike.get(0)).lines,
                  shape,
                  alike.size(),
                  alike.stream().mapToInt(each -> found.getOrDefault(each, 0)).sum()));
        });
    return held;
  }

  /** Gives the gaps of the last search. */
  public List<Gap> gaps() {
    return gaps;
  }
}
