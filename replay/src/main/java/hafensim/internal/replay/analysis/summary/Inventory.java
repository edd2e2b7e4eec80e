package hafensim.internal.replay.analysis.summary;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.ForwardingLog;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.Loss;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.output.text.Sections;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A log that takes stock of its events as they are read. */
public final class Inventory extends ForwardingLog {
  private static final int MOST_KEPT = 100;

  private final long[] counts = new long[InputKind.values().length];
  private final Map<Integer, Input.ResourceName> names = new HashMap<>();
  private final Map<Integer, String> lacks = new HashMap<>();
  private final Set<Integer> sprites = new HashSet<>();
  private final SortedSet<String> unknownBranches = new TreeSet<>();
  private final List<String> marks = new ArrayList<>();

  public Inventory(Log source) {
    super(source);
  }

  @Override
  public @Nullable Event next() {
    Event event = super.next();
    if (event != null) {
      note(event);
    }
    return event;
  }

  @SuppressWarnings("EnumOrdinal") // This runs for every event, and a map would box each count.
  private void note(Event event) {
    Input input = event.input();
    counts[input.kind().ordinal()]++;
    if (input instanceof Input.ObjectDelta delta) {
      for (int i = 0; i < delta.attributes().size(); i++) {
        Attribute attribute = delta.attributes().get(i);
        if (attribute instanceof Attribute.Drawable drawable) {
          sprites.add(drawable.resource());
        } else if (attribute instanceof Attribute.OverlaySet overlay) {
          sprites.add(overlay.resource());
        }
      }
    } else if (input instanceof Input.Grid) {
      sprites.addAll(input.resourceIds());
    } else if (input instanceof Input.ResourceName name) {
      names.put(name.id(), name);
    } else if (input instanceof Input.ResourceArrival arrival) {
      if (arrival.facts() == null) {
        lacks.put(arrival.id(), arrival.lack());
      } else {
        lacks.remove(arrival.id());
      }
    } else if (input instanceof Input.UnknownBranch branch && unknownBranches.size() < MOST_KEPT) {
      unknownBranches.add(branch.name());
    } else if (input instanceof Input.Mark && marks.size() < MOST_KEPT) {
      marks.add(Numbers.time(event.nanos()));
    }
  }

  /** The resources that objects and the ground are drawn from, and that the log has no facts of. */
  public SortedSet<String> missing() {
    SortedSet<String> missing = new TreeSet<>();
    for (int id : sprites) {
      Input.ResourceName name = names.get(id);
      String lack = lacks.get(id);
      if (name != null && lack != null && !name.name().equals(Resource.PLUME)) {
        missing.add(new Resource(name.name(), name.version(), null, lack).describe());
      }
    }
    return missing;
  }

  /** Such as: 18 tm, 3 light. */
  String counts() {
    StringJoiner list = new StringJoiner(", ").setEmptyValue("none");
    InputKind[] kinds = InputKind.values();
    for (int i = 0; i < kinds.length; i++) {
      if (counts[i] > 0) {
        list.add(counts[i] + " " + kinds[i]);
      }
    }
    return list.toString();
  }

  List<String> marks() {
    return marks.isEmpty() ? List.of() : List.of(String.join(", ", marks));
  }

  /** What {@code info} prints, once the log has been read. */
  public String describe(String name) {
    Header header = header();
    Ending ending = ending();
    Sections text = new Sections();
    text.add("File", name);
    text.add(
        "Kind",
        header.formatVersion() == 0
            ? "the client's text recording"
            : "a .hlog of format " + header.formatVersion());
    text.add(
        "Source",
        header.live()
            ? "a live client ("
                + header.client()
                + ") with "
                + header.rules()
                + " rules; its clock began "
                + Times.format(header.originNanos())
                + " before the session"
            : "the server's messages, with no frame times or settings");
    text.add(
        "Length",
        Times.format(ending.nanos())
            + (ending.closed() ? ", to the session's close" : ", with no close"));
    text.add(
        "Topics",
        new TreeSet<>(header.topics()).stream().map(Topic::toString).collect(joining(", ")));
    text.add("Events", counts());
    text.add("Marks", marks());
    text.add(
        "Unknown",
        unknownBranches.isEmpty()
            ? List.of()
            : List.of("world branches: " + String.join(", ", unknownBranches)));
    text.add(
        "Left out",
        (header.live() ? "all" : Numbers.count(ending.leftOut(), "message"))
            + " that no rule reads, such as chat, the interface and parts of grids");
    text.add(
        "Resources",
        names.size() + " named, " + (names.size() - lacks.size()) + " with their facts");
    text.add("Missing", List.copyOf(missing()));
    text.add("Lost", ending.losses().stream().map(Loss::text).toList());
    return text.toString();
  }
}
