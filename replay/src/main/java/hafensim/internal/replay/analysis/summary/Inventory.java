package hafensim.internal.replay.analysis.summary;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.SameObjectsLog;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.engine.RecordedCrash;
import hafensim.internal.replay.engine.RecordedCrashes;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.output.text.Sections;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import hafensim.internal.sim.input.Observed;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** A log that counts its events by kind as they are read, for {@code info}. */
public final class Inventory extends SameObjectsLog {
  private static final int MOST_KEPT = 100;
  private static final int FIRST_FORMAT_WITH_POSES = 4;

  private final long[] counts = new long[InputKind.values().length];
  private final Map<Integer, Input.ResourceName> names = new HashMap<>();
  private final Map<Integer, String> lacks = new HashMap<>();
  private final Set<Integer> sprites = new HashSet<>();
  private final SortedSet<String> unknownBranches = new TreeSet<>();
  private final List<String> marks = new ArrayList<>();
  private final Set<String> players = new LinkedHashSet<>();
  private final Map<String, Long> observed = new TreeMap<>();
  private @Nullable LongPredicate needed;

  private final RecordedCrashes crashes;

  public Inventory(Log source) {
    this(new RecordedCrashes(source));
  }

  private Inventory(RecordedCrashes source) {
    super(source);
    crashes = source;
  }

  @Override
  public @Nullable Event next() {
    Event event = super.next();
    if (event != null && isNeeded(event.input())) {
      note(event);
    }
    return event;
  }

  /** A source may or may not leave out the other objects, so none of them is counted. */
  @Override
  public void needsOnly(LongPredicate objects) {
    needed = objects;
    super.needsOnly(objects);
  }

  private boolean isNeeded(Input input) {
    return needed == null || !(input instanceof Input.OfObject object) || needed.test(object.id());
  }

  @SuppressWarnings("EnumOrdinal") // This runs for every event, and a map would box each count.
  private void note(Event event) {
    Input input = event.input();
    InputKind kind = input.kind();
    counts[kind.ordinal()]++;
    switch (kind) {
      case DELTA -> {
        List<Attribute> attributes = ((Input.ObjectDelta) input).attributes();
        for (int i = 0; i < attributes.size(); i++) {
          if (attributes.get(i) instanceof Attribute.OfResource user && needsFacts(user)) {
            sprites.add(user.resource());
          }
        }
      }
      case GRID -> sprites.addAll(input.resourceIds());
      case RESOURCE_NAME -> {
        var name = (Input.ResourceName) input;
        names.put(name.id(), name);
      }
      case RESOURCE_ARRIVAL -> {
        var arrival = (Input.ResourceArrival) input;
        if (arrival.facts() == null) {
          lacks.put(arrival.id(), arrival.lack());
        } else {
          lacks.remove(arrival.id());
        }
      }
      case UNKNOWN_BRANCH -> keep(unknownBranches, ((Input.UnknownBranch) input).name());
      case PLAYER -> keep(players, Long.toString(((Input.Player) input).gob()));
      case OBSERVATION ->
          observed.merge(noun(((Input.Observation) input).observed()), 1L, Long::sum);
      case MARK -> keep(marks, Numbers.time(event.nanos()));
      case REMOVAL, STEP, SPRITE_END, OVERLAY_WAIT, UNHEEDED -> {}
      case TM, ASTRO, LIGHT, WTH, SKY, GRIDS_DROPPED, FRAME, SETTING -> {}
      case INDOORS, CLOCK_RACE, VIEW, IDLE_WEATHER, CHECKPOINT, MESSAGE, ACTION -> {}
    }
  }

  private static String noun(Observed observed) {
    return observed instanceof Observed.Failure
        ? "failure"
        : observed instanceof Observed.Sample
            ? "sample"
            : observed instanceof Observed.Collection ? "collection" : "standstill";
  }

  private String observations(Observed.Means means) {
    String counts =
        observed.isEmpty()
            ? "nothing"
            : observed.entrySet().stream()
                .map(each -> Numbers.count(each.getValue(), each.getKey()))
                .collect(joining(", "));
    return switch (means) {
      case NONE -> "not recorded: crashes, the stacks of slow frames, and memory";
      case STACKS -> counts + "; the game's Java could not tell of locks or memory";
      case ALL -> counts;
    };
  }

  private static boolean needsFacts(Attribute attribute) {
    return switch (attribute.kind()) {
      case DRAWABLE, OVERLAY -> true;
      case MOVE, COMPOSITE, OVERLAY_REMOVAL, CUSTOM, RAW -> false;
      case WALK, WALK_STEP, HOMING, FOLLOW, STOP -> false;
    };
  }

  private static void keep(Collection<String> kept, String item) {
    if (kept.size() < MOST_KEPT) {
      kept.add(item);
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
        new TreeSet<>(header.topics())
            .stream()
                .filter(topic -> topic != Topic.INTERFACE)
                .map(Topic::toString)
                .collect(joining(", ")));
    text.add("Events", counts());
    text.add("Crashes", crashes.all().stream().map(RecordedCrash::toString).toList());
    if (header.live()) {
      text.add("Observed", observations(header.observing()));
    }
    text.add("Marks", marks());
    text.add(
        "Player",
        players.stream().filter(id -> !id.startsWith("-")).map(id -> "object " + id).toList());
    if (header.topics().contains(Topic.OBJECTS) && !header.topics().contains(Topic.MOVEMENT)) {
      text.add(
          "Movement",
          "none, since it is from before format 3; where its objects are drawn is unknown");
    }
    if (header.topics().contains(Topic.OBJECTS)
        && header.formatVersion() > 0
        && header.formatVersion() < FIRST_FORMAT_WITH_POSES) {
      text.add("Poses", "none, and no health, since it is from before format 4");
    }
    text.add(
        "Unknown",
        unknownBranches.isEmpty()
            ? List.of()
            : List.of("world branches: " + String.join(", ", unknownBranches)));
    if (header.scrubbed()) {
      text.add(
          "Scrubbed",
          "its positions, state bytes, tilesets and counts of void are not the true ones");
    }
    List<String> leftOut = ending.leftOut().lines();
    text.add("Left out", leftOut.isEmpty() ? List.of("nothing") : leftOut);
    text.add(
        "Resources",
        names.size() + " named, " + (names.size() - lacks.size()) + " with their facts");
    text.add("Missing", List.copyOf(missing()));
    text.add(
        "Lost", Gaps.of(ending).without(Gap.Kind.BLOCKED).all().stream().map(Gap::why).toList());
    return text.toString();
  }
}
