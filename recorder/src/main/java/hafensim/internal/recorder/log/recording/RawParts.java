package hafensim.internal.recorder.log.recording;

import hafensim.internal.recorder.wire.AllowList;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.recorder.wire.RawAttributes;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a recording has for the eye and a log leaves out: the layout of the map, and the objects'
 * models, equipment and bones. They are for showing to a client, and are never written anywhere.
 * This is an allow-list too, so the key, the interface and speech cannot come through it.
 */
public final class RawParts {

  /** A whole packet, and the resource ids of its tilesets. */
  public record Grid(Bytes packet, List<Integer> tilesets) {}

  private record Place(int x, int y, int identity) {}

  private record Delta(long id, int frame) {}

  private final Map<Place, NavigableMap<Long, Grid>> grids = new HashMap<>();
  private final Map<Delta, List<Payload>> attributes = new HashMap<>();
  private final List<Input.ResourceName> names = new ArrayList<>();
  private final Set<Integer> tilesets = new HashSet<>();
  private boolean hasModels;

  void keepGrid(long nanos, Input.Grid grid, byte[] packet) {
    grids
        .computeIfAbsent(place(grid), key -> new TreeMap<>())
        .put(nanos, new Grid(Bytes.wrap(packet), grid.resourceIds()));
    tilesets.addAll(grid.resourceIds());
  }

  void keepAttribute(long id, int frame, int type, byte[] bytes) {
    boolean model = type == RawAttributes.MODELS || type == RawAttributes.EQUIPMENT;
    // A follow that ends has only its four bytes of a target.
    if (model || (type == AllowList.FOLLOW_TYPE && bytes.length > Integer.BYTES)) {
      hasModels |= model;
      Payload payload = new Payload(type, Bytes.wrap(bytes));
      List<Payload> kept =
          attributes.computeIfAbsent(new Delta(id, frame), key -> new ArrayList<>(1));
      // A recording has a delta as often as it was sent.
      kept.remove(payload);
      kept.add(payload);
    }
  }

  void keepName(Input input) {
    if (input instanceof Input.ResourceName name
        && (name.id() >= Input.ResourceName.FIRST_OWN_ID
            || name.name().matches("(?s)(gfx/(?!hud/|invobjs/|terobjs/|kritter/|fx/)|sfx/).*"))) {
      names.add(name);
    }
  }

  private static Place place(Input.Grid grid) {
    return new Place(grid.x(), grid.y(), grid.identity());
  }

  /** That grid as it was at that time, or null. */
  public @Nullable Grid grid(Input.Grid grid, long nanos) {
    NavigableMap<Long, Grid> versions = grids.get(place(grid));
    Map.Entry<Long, Grid> version = versions == null ? null : versions.floorEntry(nanos);
    return version == null ? null : version.getValue();
  }

  /** That delta's models and equipment, and its follow with the bone. */
  public List<Payload> of(Input.ObjectDelta delta) {
    return attributes.getOrDefault(new Delta(delta.id(), delta.frame()), List.of());
  }

  /** Those of every delta. */
  public Stream<Payload> attributes() {
    return attributes.values().stream().flatMap(List::stream);
  }

  /** Those that a model or a grid may use and a log may lack. None is of the interface. */
  public List<Input.ResourceName> names() {
    return names;
  }

  public boolean hasTileset(int id) {
    return tilesets.contains(id);
  }

  public boolean hasMap() {
    return !grids.isEmpty();
  }

  public boolean hasModels() {
    return hasModels;
  }
}
