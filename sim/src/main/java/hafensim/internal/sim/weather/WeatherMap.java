package hafensim.internal.sim.weather;

import static java.util.Objects.requireNonNull;

import hafensim.internal.sim.Caveat;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.WeatherPair;
import hafensim.internal.sim.session.Arguments;
import hafensim.internal.sim.session.Refusal;
import hafensim.internal.sim.session.Resources;
import hafensim.internal.sim.session.Settings;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The session's weather, by resource: the client's {@code wmap}. */
public final class WeatherMap {
  private static final Datum NONE = new Datum.Names(List.of());

  /** Raw arguments until {@link #built} is set. */
  private static final class Entry {
    WeatherPair sent;
    long sentNanos;
    String label = "";
    @Nullable WeatherKind kind;
    boolean loaded;
    boolean withheld;
    boolean drawn;
    boolean idle;
    @Nullable Weather built;

    Entry(WeatherPair sent) {
      this.sent = sent;
    }

    Arguments arguments() {
      return new Arguments(label, sent.arguments());
    }
  }

  private final Ordering ordering;
  private final Settings settings;
  private final Resources resources;
  private final Map<String, Entry> byResource = new LinkedHashMap<>();
  private Entry[] entries = {};
  private Datum held = NONE;
  private Datum drawn = NONE;
  private boolean composed = true;
  private boolean onScreen;
  private boolean flakesJolted;

  public WeatherMap(Ordering ordering, Settings settings, Resources resources) {
    this.ordering = ordering;
    this.settings = settings;
    this.resources = resources;
  }

  public void receive(long nanos, Input.WeatherChange change) {
    if (!change.incremental()) {
      byResource.clear();
    }
    Set<String> named = new HashSet<>();
    for (WeatherPair pair : change.pairs()) {
      String key = pair.dynamic() ? pair.dynamicName() : "#" + pair.resource().asInt();
      named.add(key);
      byResource.putIfAbsent(key, new Entry(pair));
      Entry entry = requireNonNull(byResource.get(key));
      entry.sent = pair;
      entry.sentNanos = nanos;
      if (entry.built != null) {
        try {
          entry.built.update(entry.arguments());
        } catch (Refusal refusal) {
          throw refusal.blame("the wth message", nanos);
        }
      }
    }
    byResource.keySet().retainAll(named);
    entries = byResource.values().toArray(new Entry[0]);
    reconsider();
  }

  /** Follows a change of a setting or a resource, so that a frame has nothing to look up. */
  public void reconsider() {
    List<String> labels = new ArrayList<>();
    for (Entry entry : entries) {
      int id = entry.sent.resource().asInt();
      entry.label = entry.sent.dynamic() ? entry.sent.dynamicName() : resources.label(id);
      // A live log tells of a weather's arrival only when it is built, which a what-if may bring
      // forward.
      entry.loaded =
          entry.sent.dynamic()
              || (ordering == Ordering.ASSUMED ? resources.named(id) : resources.get(id) != null);
      entry.kind = WeatherKind.named(entry.label);
      entry.withheld = entry.kind != null && entry.kind.withheld(settings);
      labels.add(entry.label);
    }
    held = sorted(labels);
    composed = false;
  }

  public void idle(String resource) {
    for (Entry entry : entries) {
      entry.idle |= entry.label.equals(resource);
    }
  }

  public void tick(float dt) {
    for (Entry entry : entries) {
      boolean ticks = !entry.withheld && !entry.idle;
      entry.idle = false;
      if (entry.built != null && ticks) {
        entry.built.tick(dt);
        flakesJolted |= dt > 2 * Flakes.LONGEST_FALL && entry.built instanceof Snow;
      }
    }
  }

  /** Builds what is raw and may be drawn, and draws it. */
  public void compose(boolean nowOnScreen) {
    if (composed && nowOnScreen == onScreen) {
      return;
    }
    onScreen = nowOnScreen;
    List<String> labels = new ArrayList<>();
    for (Entry entry : entries) {
      entry.drawn = entry.loaded && !entry.withheld && onScreen;
      if (entry.drawn) {
        build(entry);
        labels.add(entry.label);
      }
    }
    drawn = sorted(labels);
    composed = true;
  }

  private static void build(Entry entry) {
    if (entry.built == null) {
      try {
        entry.built = Weather.of(entry.arguments());
      } catch (Refusal refusal) {
        throw refusal.blame("the wth message", entry.sentNanos);
      }
    }
  }

  private static Datum sorted(List<String> labels) {
    Collections.sort(labels);
    return new Datum.Names(List.copyOf(labels));
  }

  public Datum read(Field field) {
    if (field == Field.WEATHER_HELD) {
      return held;
    }
    if (field == Field.WEATHER_DRAWN) {
      return drawn;
    }
    for (Entry entry : entries) {
      Datum value = entry.built == null ? Datum.ABSENT : entry.built.read(field);
      if (!(value instanceof Datum.Absent)) {
        return value;
      }
    }
    return Datum.ABSENT;
  }

  public List<List<Datum>> rows() {
    return Arrays.stream(entries)
        .sorted(Comparator.comparing(entry -> entry.label))
        .map(
            entry ->
                List.<Datum>of(
                    new Datum.Text(entry.label),
                    new Datum.Flag(entry.built != null),
                    new Datum.Flag(entry.drawn),
                    new Datum.Values(entry.sent.arguments())))
        .toList();
  }

  public List<Caveat> caveats() {
    String text =
        "a frame of over a second throws the client's snowflakes about, so snow.flakes is only a"
            + " rough figure after it";
    return flakesJolted ? List.of(new Caveat(text, Caveat.Kind.NOTE)) : List.of();
  }
}
