package hafensim.internal.sim.weather;

import static java.util.Objects.requireNonNull;

import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.WeatherPair;
import hafensim.internal.sim.session.Refusal;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.session.Resources;
import hafensim.internal.sim.session.Settings;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The session's weather, by resource: the client's {@code wmap}. */
public final class WeatherMap {
  private static final Datum NONE = new Datum.Names(List.of());

  private final Ordering ordering;
  private final Settings settings;
  private final Resources resources;
  private final Map<String, Held> byResource = new LinkedHashMap<>();
  private final Set<Gap> otherVersions = new TreeSet<>(Comparator.comparing(Gap::why));
  private Held[] entries = {};

  /** The last message's: the fork's {@code wthargs}. */
  private List<WeatherPair> sent = List.of();

  private Datum held = NONE;
  private Datum drawn = NONE;
  private boolean composed = true;
  private boolean onScreen;
  private boolean indoors;
  private boolean flakesJolted;
  private long revision;

  public WeatherMap(Ordering ordering, Settings settings, Resources resources) {
    this.ordering = ordering;
    this.settings = settings;
    this.resources = resources;
  }

  public void receive(long nanos, Input.WeatherChange change) {
    if (!change.incremental()) {
      byResource.clear();
    }
    sent = change.pairs();
    Set<String> named = new HashSet<>();
    for (WeatherPair pair : sent) {
      String key = pair.dynamic() ? pair.dynamicName() : "#" + pair.resource().asInt();
      named.add(key);
      byResource.putIfAbsent(key, new Held(pair));
      Held entry = requireNonNull(byResource.get(key));
      entry.sent = pair;
      entry.sentNanos = nanos;
      if (entry.built != null) {
        try {
          entry.built.update(entry.arguments());
        } catch (Refusal refusal) {
          throw refusal.causedBy("the wth message", nanos);
        }
      }
    }
    byResource
        .entrySet()
        .removeIf(each -> !named.contains(each.getKey()) && !each.getValue().stays());
    reconsider();
  }

  /** Follows a change of a setting or a resource, so that a frame has nothing to look up. */
  public void reconsider() {
    entries = byResource.values().toArray(new Held[0]);
    List<String> labels = new ArrayList<>();
    for (Held entry : entries) {
      int id = entry.sent.resource().asInt();
      entry.label = resources.label(entry.sent.resource());
      // A live log tells of a weather's arrival only when it is built, which a what-if may bring
      // forward.
      entry.loaded =
          entry.sent.dynamic()
              || (ordering == Ordering.ASSUMED ? resources.due(id) : resources.get(id) != null);
      WeatherKind kind = WeatherKind.named(entry.label);
      entry.withheld.clear();
      if (kind != null) {
        kind.addReasonsToWithhold(settings, indoors, entry.withheld);
      }
      labels.add(entry.label);
    }
    held = sorted(labels);
    composed = false;
    revision++;
  }

  /** It changes whenever what is held or drawn may have. */
  public long revision() {
    return revision;
  }

  /** Takes the fork's verdict, which gives the clouds back to the game. */
  public void setIndoors(boolean verdict) {
    if (verdict != indoors) {
      indoors = verdict;
      reconsider();
    }
  }

  public void idle(String resource) {
    for (Held entry : entries) {
      entry.idle |= entry.label.equals(resource);
    }
  }

  public void tick(double dt) {
    for (Held entry : entries) {
      boolean ticks = entry.withheld.isEmpty() && !entry.idle;
      entry.idle = false;
      if (entry.built != null && ticks) {
        entry.built.tick((float) dt);
        flakesJolted |= dt > 2 * Flakes.LONGEST_FALL && entry.built instanceof Snow;
        entry.age += dt;
        if (entry.habits.endsBy(entry.age)) {
          byResource.values().remove(entry);
          reconsider();
        }
      }
    }
  }

  /** Builds what is raw and may be drawn, and draws it. */
  public void compose(boolean nowOnScreen) {
    if (composed && nowOnScreen == onScreen) {
      return;
    }
    onScreen = nowOnScreen;
    revision++;
    List<String> labels = new ArrayList<>();
    for (Held entry : entries) {
      entry.drawn = entry.loaded && entry.withheld.isEmpty() && onScreen;
      if (entry.drawn) {
        if (entry.built == null) {
          build(entry);
        }
        labels.add(entry.label);
      }
    }
    drawn = sorted(labels);
    composed = true;
  }

  private void build(Held entry) {
    try {
      if (!entry.sent.dynamic()) {
        resources.refuseIfFailed(entry.sent.resource().asInt());
      }
      entry.built = Weather.of(entry.arguments());
    } catch (Refusal refusal) {
      throw refusal.causedBy("the wth message", entry.sentNanos);
    }
    Resource resource = entry.sent.dynamic() ? null : resources.get(entry.sent.resource().asInt());
    if (resource != null) {
      entry.habits = resource.facts() == null ? entry.habits : resource.facts().habits();
      WeatherKind.otherVersion(resource.name(), resource.version()).ifPresent(otherVersions::add);
    }
  }

  private static Datum sorted(List<String> labels) {
    Collections.sort(labels);
    return new Datum.Names(List.copyOf(labels));
  }

  public Datum read(BuiltInField field) {
    if (field == BuiltInField.WEATHER_HELD) {
      return held;
    }
    if (field == BuiltInField.WEATHER_DRAWN) {
      return drawn;
    }
    for (Held entry : entries) {
      Datum value = entry.built == null ? Datum.ABSENT : entry.built.read(field);
      if (!(value instanceof Datum.Absent)) {
        return value;
      }
    }
    return Datum.ABSENT;
  }

  public List<List<Datum>> rows(Table table) {
    return switch (table) {
      case WEATHER -> WeatherTables.held(entries);
      case UNDRAWN -> WeatherTables.undrawn(entries, settings, resources);
      case WTH -> WeatherTables.sent(sent, resources);
      case ARGUMENTS -> WeatherTables.arguments(sent, resources);
      case PARTICLES -> particles(0);
      default -> throw new IllegalArgumentException(table.toString());
    };
  }

  public List<List<Datum>> particles(long seed) {
    return WeatherTables.particles(entries, seed);
  }

  public List<Gap> gaps() {
    List<Gap> gaps = new ArrayList<>();
    gaps.addAll(otherVersions);
    if (flakesJolted) {
      gaps.add(
          Gap.of(
                  "snow.flakes",
                  "a frame of over a second scatters the client's snowflakes, so the count is rough"
                      + " after it")
              .as(Gap.Kind.ESTIMATE));
    }
    return gaps;
  }
}
