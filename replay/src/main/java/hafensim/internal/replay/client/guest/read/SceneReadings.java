package hafensim.internal.replay.client.guest.read;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.standin.ResourceSupplier;
import hafensim.internal.replay.client.guest.standin.Sprites;
import hafensim.internal.replay.client.guest.standin.StandInSprite;
import hafensim.internal.replay.client.guest.standin.Sway;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.PlantFactory;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the client's objects, with their overlays, sprouts and sway. */
public final class SceneReadings {
  private final LoadedClient client;
  private final HeldObjects objects;
  private final Sprites sprites;
  private final Sway sway;
  private final Positions positions;
  private final ResourceSupplier supplier;

  /** Whose code has been seen to make the plants. */
  private final Set<Origin> planters = EnumSet.noneOf(Origin.class);

  private final SortedSet<String> missing = new TreeSet<>();

  public SceneReadings(
      LoadedClient client,
      HeldObjects objects,
      Sprites sprites,
      Sway sway,
      ResourceSupplier supplier) {
    this.positions = new Positions(client);
    this.sway = sway;
    this.client = client;
    this.objects = objects;
    this.sprites = sprites;
    this.supplier = supplier;
  }

  /** Of all the objects that the client lists. */
  List<List<Datum>> rows(Table table) {
    return rows(table, objects.all());
  }

  List<List<Datum>> rows(Table table, List<Object> gobs) {
    return gobs.stream()
        .sorted(Comparator.comparingLong(GobParts::id))
        .flatMap(gob -> rowsOf(table, gob).stream())
        .toList();
  }

  private List<List<Datum>> rowsOf(Table table, Object gob) {
    return switch (table) {
      case GOBS -> List.of(describe(gob));
      case POSITIONS -> List.of(positions.row(gob));
      case MOVES -> Positions.moves(gob);
      case PARTS -> Parts.rows(gob);
      case HEALTH -> Parts.health(gob);
      case SPROUTS -> sproutRows(gob);
      case OVERLAYS -> overlayRows(gob);
      default -> throw new IllegalArgumentException(table + " is not read from objects");
    };
  }

  List<Object> all() {
    return objects.all();
  }

  /** A value that stays equal for as long as the object's rows of that table do. */
  Object stateOf(Table table, Object gob) {
    if (table != Table.SPROUTS) {
      return rowsOf(table, gob);
    }
    // A field of plants has far too many sprouts to lay out in each frame.
    Object sprite = member(GobParts.drawable(gob), "spr");
    StandInSprite standIn = StandInSprite.behind(sprite);
    return standIn != null && standIn.planting != null
        ? standIn.planting
        : List.copyOf(theirParts(sprite));
  }

  static List<Object> overlays(Object gob) {
    Collection<?> all = Peek.items(gob, "ols");
    return all.isEmpty()
        ? List.of()
        : all.stream().filter(GobParts::isServers).map(Object.class::cast).toList();
  }

  static boolean shown(Object overlay) {
    return !Peek.items(overlay, "slots").isEmpty();
  }

  private List<List<Datum>> overlayRows(Object gob) {
    List<Object> overlays = overlays(gob);
    if (overlays.isEmpty()) {
      return List.of();
    }
    return overlays.stream()
        .sorted(Comparator.comparingInt(overlay -> Peek.number(overlay, "id").intValue()))
        .map(
            overlay ->
                List.<Datum>of(
                    new Datum.Count(GobParts.id(gob)),
                    new Datum.Count(Peek.number(overlay, "id").longValue()),
                    new Datum.Text(Sprites.resourceOf(overlay)),
                    new Datum.Text(HexFormat.of().formatHex(GobParts.stateOf(overlay))),
                    new Datum.Flag(shown(overlay)),
                    new Datum.Flag(sprites.isEnding(Peek.get(overlay, "spr")))))
        .toList();
  }

  static @Nullable Object member(@Nullable Object owner, String name) {
    return owner != null && Peek.has(owner, name) ? Peek.orNull(owner, name) : null;
  }

  Datum sproutCount(Object gob) {
    Object sprite = member(GobParts.drawable(gob), "spr");
    StandInSprite standIn = StandInSprite.behind(sprite);
    if (standIn == null) {
      return new Datum.Count(theirParts(sprite).size());
    }
    if (standIn.guessed) {
      missing.add(resourceOf(requireNonNull(sprite)).describe());
      return Datum.UNKNOWN;
    }
    if (standIn.planting != null) {
      planters.add(Origin.STAND_IN);
    }
    return new Datum.Count(standIn.planting == null ? 0 : standIn.planting.parts());
  }

  private Resource resourceOf(Object sprite) {
    return supplier.resource((String) Peek.get(Peek.get(sprite, "res"), "name"));
  }

  /** Other code lays parts out too, and those are no sprouts. */
  private List<Sprites.Part> theirParts(@Nullable Object sprite) {
    List<Sprites.Part> parts = sprite == null ? List.of() : sprites.parts(sprite);
    ResourceFacts facts = sprite == null || parts.isEmpty() ? null : resourceOf(sprite).facts();
    PlantFactory factory = facts == null ? null : facts.plant();
    if (facts == null || factory == null) {
      return List.of();
    }
    planters.add(
        client.has(factory.className()) && factory.adopted(facts.libraries())
            ? Origin.CLIENT
            : Origin.SERVED);
    return parts;
  }

  private List<List<Datum>> sproutRows(Object gob) {
    Object sprite = member(GobParts.drawable(gob), "spr");
    StandInSprite standIn = StandInSprite.behind(sprite);
    if (standIn != null && standIn.planting != null) {
      planters.add(Origin.STAND_IN);
      return standIn.planting.rows(GobParts.id(gob));
    }
    List<List<Datum>> rows = new ArrayList<>();
    for (Sprites.Part part : theirParts(sprite)) {
      rows.add(
          List.of(
              new Datum.Count(GobParts.id(gob)),
              new Datum.Count(rows.size()),
              meshId(part.node()),
              new Datum.Real(part.x()),
              new Datum.Real(part.y()),
              new Datum.Real(part.angle())));
    }
    return rows;
  }

  /** A part is a mesh, wrapped in its materials. */
  private static Datum meshId(@Nullable Object node) {
    if (node == null) {
      return Datum.ABSENT;
    }
    return member(node, "id") instanceof Integer id
        ? new Datum.Count(id)
        : meshId(member(node, "r"));
  }

  List<Datum> describe(Object gob) {
    Object drawable = GobParts.drawable(gob);
    Object resource = GobParts.resourceOf(drawable);
    double x = Peek.number(Peek.get(gob, "rc"), "x").doubleValue();
    double y = Peek.number(Peek.get(gob, "rc"), "y").doubleValue();
    return List.of(
        new Datum.Count(GobParts.id(gob)),
        resource == null ? Datum.ABSENT : new Datum.Text((String) Peek.get(resource, "name")),
        member(member(drawable, "sdt"), "rbuf") instanceof byte[] state
            ? new Datum.Text(HexFormat.of().formatHex(state))
            : Datum.ABSENT,
        new Datum.Real(x),
        new Datum.Real(y),
        new Datum.Real(Peek.number(gob, "a").doubleValue()),
        new Datum.Flag(objects.isVirtual(gob)),
        new Datum.Count(overlays(gob).size()),
        sproutCount(gob),
        sway.of(gob),
        sway.origin(gob, "x", (float) x),
        sway.origin(gob, "y", -(float) y));
  }

  /** Where several have had a hand in it, the one that says least of the client counts. */
  Origin origin(BuiltInField field) {
    return switch (field) {
      case GOBS_COUNT, SCENE_NODES, SCENE_ADDED -> Origin.CLIENT;
      case MOVES_COUNT, MOTION_CHECKSUM -> positions.origin(field);
      case SPROUTS_DRAWN ->
          least(
              planters,
              Stream.of(PlantFactory.values())
                  .allMatch(factory -> client.has(factory.className())));
      case SWAY_ACTIVE -> least(sway.origins(), client.has(GobParts.SWAY));
      case PLUMES_COUNT, PLUMES_SHOWN -> least(sprites.plumeOrigins, true);
      default -> least(sprites.overlayOrigins, true);
    };
  }

  /** Where there were none to count, that too is a stand-in's word if one drew the objects. */
  private Origin least(Set<Origin> seen, boolean hasClasses) {
    return seen.stream()
        .max(Comparator.naturalOrder())
        .orElse(hasClasses || !sprites.drawnByStandIn ? Origin.CLIENT : Origin.STAND_IN);
  }

  public List<Gap> gaps() {
    SortedSet<String> needed = new TreeSet<>(missing);
    sprites.guessed.forEach(name -> needed.add(supplier.resource(name).describe()));
    return needed.isEmpty() ? List.of() : List.of(Gap.ofMissing(needed, Topic.OBJECTS));
  }
}
