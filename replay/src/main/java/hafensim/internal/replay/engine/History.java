package hafensim.internal.replay.engine;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.output.text.InputText;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Remembers what led up to the present frame, so that a failure or a difference can show it. */
public final class History implements Listener {
  private static final int KEPT_A_TOPIC = 200;
  private static final int SHOWN = 5;
  private static final long LONG_FRAME_NANOS = Times.SECOND / 2;

  /** With the id of its object's resource, if the message does not give that itself. */
  private record Entry(long order, Event event, @Nullable Integer resource) {}

  private final Map<Topic, ArrayDeque<Entry>> recent = new EnumMap<>(Topic.class);
  private final Map<Setting, Event> settings = Setting.newMap();
  private final Map<Setting, Event> earlierSettings = Setting.newMap();
  private final Map<Integer, String> names = new HashMap<>();
  private final ObjectResources resources = new ObjectResources();
  private long order;
  private boolean crashed;
  private long lastNanos;
  private String longFrame = "";

  @Override
  public void frame(Frame frame) {
    for (int i = 0; i < frame.inputs().size(); i++) {
      note(frame.inputs().get(i));
    }
    if (frame.number() > 1 && frame.nanos() - lastNanos > LONG_FRAME_NANOS) {
      longFrame =
          "the frame at "
              + Times.format(frame.nanos())
              + " was "
              + Numbers.time(frame.nanos() - lastNanos)
              + " long";
    }
    lastNanos = frame.nanos();
  }

  /** Takes in the inputs of the frame that never ended. */
  public void crashed(Outcome.Crash crash) {
    if (!crashed) {
      crash.inputs().forEach(this::note);
    }
    crashed = true;
  }

  void note(Event event) {
    Input input = event.input();
    Topic topic = input.kind().topic();
    if (input instanceof Input.SettingChange change) {
      Event before = settings.put(change.setting(), event);
      if (before != null) {
        earlierSettings.put(change.setting(), before);
      }
    } else if (input instanceof Input.ResourceName name) {
      names.put(name.id(), name.name());
    } else if (topic != null && !(input instanceof Input.ObjectStep)) {
      ArrayDeque<Entry> entries = recent.computeIfAbsent(topic, key -> new ArrayDeque<>());
      if (entries.size() == KEPT_A_TOPIC) {
        entries.removeFirst();
      }
      entries.add(new Entry(order++, event, resources.follow(input)));
    }
  }

  /** The resource names that the session has given so far. */
  public SortedSet<String> resourceNames() {
    return new TreeSet<>(names.values());
  }

  /** The last change of each setting, in the order of the settings. */
  public List<TimedSetting> settings() {
    return timed(settings).toList();
  }

  private static Stream<TimedSetting> timed(Map<Setting, Event> changes) {
    return changes.values().stream()
        .map(event -> new TimedSetting((Input.SettingChange) event.input(), event.nanos()));
  }

  /**
   * Lines that tell of the last few messages, the last two changes of each setting, and the last
   * long frame.
   *
   * @param gobs the objects whose messages matter; none for all
   */
  public List<String> describe(Set<Topic> topics, Set<Long> gobs) {
    return lines(
        topics.stream()
            .flatMap(topic -> recent.getOrDefault(topic, new ArrayDeque<>()).stream())
            .filter(entry -> gobs.isEmpty() || concerns(entry.event().input(), gobs)),
        false);
  }

  private List<String> lines(Stream<Entry> among, boolean saysWhat) {
    List<Entry> entries = among.sorted(Comparator.comparingLong(Entry::order)).toList();
    List<String> lines = new ArrayList<>();

    for (Entry entry : entries.subList(Math.max(entries.size() - SHOWN, 0), entries.size())) {
      String what = saysWhat ? names.get(entry.resource()) : null;
      lines.add(line(entry.event()) + (what == null ? "" : "; it is " + what));
    }
    if (lines.isEmpty()) {
      lines.add("no message so far affects it");
    }
    if (!settings.isEmpty()) {
      lines.add(
          "settings: "
              + Stream.concat(timed(earlierSettings), timed(settings))
                  .sorted(Comparator.comparingLong(TimedSetting::nanos))
                  .map(TimedSetting::toString)
                  .collect(joining(" ")));
    }
    if (!longFrame.isEmpty()) {
      lines.add(longFrame);
    }
    return lines;
  }

  /** The same for every topic and object. Grids come in dozens, so only the last one can show. */
  public List<String> describe() {
    return lines(
        recent.entrySet().stream()
            .flatMap(
                each ->
                    each.getKey() == Topic.MAP
                        ? Stream.of(each.getValue().getLast())
                        : each.getValue().stream()),
        true);
  }

  /** A message and its time, with its resources by the names that they have so far. */
  public String line(Event event) {
    return "at " + Times.format(event.nanos()) + ": " + new InputText(names).of(event.input());
  }

  private static boolean concerns(Input input, Set<Long> gobs) {
    return !(input instanceof Input.OfObject object) || gobs.contains(object.id());
  }
}
