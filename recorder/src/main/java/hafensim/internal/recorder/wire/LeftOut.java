package hafensim.internal.recorder.wire;

import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;

/**
 * How much of the server's traffic was dropped on purpose, for not being on the allow-list.
 *
 * @param counts none is 0
 * @param complete false if more was dropped than was counted, as in a log of an earlier release
 */
public record LeftOut(Map<Part, Long> counts, boolean complete) {
  public static final LeftOut NOTHING = new LeftOut(Map.of(), true);
  public static final LeftOut UNCOUNTED = new LeftOut(Map.of(), false);

  /** Each has the words that go before its count, and those for one and for several. */
  public enum Part {
    MESSAGE(
        "",
        "message that no rule reads, such as chat",
        "messages that no rule reads, such as chat"),
    NAME("", "resource name that nothing uses", "resource names that nothing uses"),
    POSE("", "pose", "poses"),
    EQUIPMENT("", "change of models or equipment", "changes of models or equipment"),
    HEALTH("", "change of health", "changes of health"),
    OTHER_ATTRIBUTE("", "other attribute, such as speech", "other attributes, such as speech"),
    BONE("the bone of ", "follow", "follows"),
    RESOURCE_ATTRIBUTE("the bytes of ", "resource attribute", "resource attributes"),
    STATE("the state bytes of ", "delta", "deltas"),
    GRID("the id, layout, heights and exact tile counts of ", "grid", "grids"),
    BRANCH("the values of ", "unknown world branch", "unknown world branches"),
    WEATHER_TEXT("the strings, bytes and ids of ", "weather message", "weather messages");

    private final String before;
    private final String one;
    private final String several;

    Part(String before, String one, String several) {
      this.before = before;
      this.one = one;
      this.several = several;
    }

    String words(long count) {
      return before + count + " " + (count == 1 ? one : several);
    }
  }

  public static LeftOut of(Part part, long count) {
    return new LeftOut(count == 0 ? Map.of() : Map.of(part, count), true);
  }

  public long count(Part part) {
    return counts.getOrDefault(part, 0L);
  }

  /** Counts the messages that were dropped whole. */
  public long messages() {
    return count(Part.MESSAGE) + count(Part.NAME);
  }

  public LeftOut plus(LeftOut other) {
    Map<Part, Long> sum = new EnumMap<>(Part.class);
    sum.putAll(counts);
    other.counts.forEach((part, count) -> sum.merge(part, count, Long::sum));
    return new LeftOut(sum, complete && other.complete);
  }

  /** A phrase for each part, and one for what was not counted. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    new TreeMap<>(counts).forEach((part, count) -> lines.add(part.words(count)));
    if (!complete) {
      lines.add("not counted: all else that no rule reads, such as chat and equipment");
    }
    return lines;
  }

  /** Counts as a session is read. Any thread may add to it. */
  public static final class Tally {

    private final Map<Part, LongAdder> counts = new ConcurrentHashMap<>();

    public void add(Part part) {
      counts.computeIfAbsent(part, key -> new LongAdder()).increment();
    }

    /** Takes the client's {@code OD_} number of an attribute that is dropped. */
    public void addAttribute(int type) {
      add(
          switch (type) {
            case RawAttributes.POSE -> Part.POSE;
            case RawAttributes.MODELS, RawAttributes.EQUIPMENT -> Part.EQUIPMENT;
            case RawAttributes.HEALTH -> Part.HEALTH;
            default -> Part.OTHER_ATTRIBUTE;
          });
    }

    /** Counts what decoding dropped from an input that it kept. */
    public void addRestOf(Input input) {
      if (input instanceof Input.Grid) {
        add(Part.GRID);
      } else if (input instanceof Input.UnknownBranch) {
        add(Part.BRANCH);
      } else if (input instanceof Input.ObjectDelta delta) {
        for (Attribute attribute : delta.attributes()) {
          if (attribute instanceof Attribute.Follow) {
            add(Part.BONE);
          } else if (attribute instanceof Attribute.Custom custom && custom.state() == null) {
            add(Part.RESOURCE_ATTRIBUTE);
          }
        }
      }
    }

    public LeftOut total() {
      Map<Part, Long> total = new EnumMap<>(Part.class);
      counts.forEach((part, count) -> total.put(part, count.sum()));
      return new LeftOut(total, true);
    }
  }
}
