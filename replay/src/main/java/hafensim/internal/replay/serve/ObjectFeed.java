package hafensim.internal.replay.serve;

import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Sends the objects: delta by delta as time passes, and whole after a jump. */
final class ObjectFeed {
  private static final class Entry {
    int frame;

    /** Null once it is removed. */
    @Nullable HeldObject object;

    boolean told;

    /** It left during a jump, so the client does not know which of its deltas are stale. */
    boolean leftUnseen;
  }

  private final Appearance appearance;
  private final Consumer<WireDelta> out;
  private final Map<Long, Entry> entries = new HashMap<>();
  private final Map<Long, Entry> untold = new LinkedHashMap<>();

  ObjectFeed(ServedSession served, Consumer<WireDelta> out) {

    this.appearance = new Appearance(served);
    this.out = out;
  }

  void take(Input.ObjectDelta delta, boolean jumping) {
    boolean known = entries.containsKey(delta.id());
    Entry entry = entries.computeIfAbsent(delta.id(), id -> new Entry());
    if (delta.initFrame() > 0 && entry.frame < delta.initFrame()) {
      entry.object = null;
    }

    boolean heeded = !known || delta.frame() > entry.frame;
    if (heeded) {
      entry.frame = delta.frame();
      entry.leftUnseen = false;
      entry.object = entry.object == null ? new HeldObject(delta.virtual()) : entry.object;
      entry.object.take(delta.attributes());
    }
    if (jumping && heeded) {
      untold.put(delta.id(), entry);
    } else if (!jumping && !entry.leftUnseen) {
      entry.told = true;
      out.accept(appearance.of(delta, entry.object));
    }
  }

  void take(Input.ObjectRemoval removal, boolean jumping) {
    Entry entry = entries.get(removal.id());
    if (entry != null && entry.object != null && entry.frame < removal.frame()) {
      entry.object = null;
      if (jumping) {
        untold.put(removal.id(), entry);
      }
    }
    if (!jumping) {
      out.accept(WireDelta.removal(removal.id(), removal.frame()));
    }
  }

  void take(Input.SpriteEnd end) {
    Entry entry = entries.get(end.id());
    if (entry != null && entry.object != null) {
      entry.object.end(end.overlay());
    }
  }

  /** Sends what a jump has changed. */
  void catchUp() {
    untold.forEach(
        (id, entry) -> {
          HeldObject object = entry.object;
          entry.leftUnseen = object == null;
          if (object != null) {
            entry.told = true;
            out.accept(appearance.of(object.whole(id, entry.frame), object));
          } else if (entry.told) {
            out.accept(WireDelta.removal(id, entry.frame + 1));
          }
        });
    untold.clear();
  }

  /** Of those that are there now and pass the test. */
  List<Attribute.Move> places(Predicate<Long> wanted) {
    List<Attribute.Move> places = new ArrayList<>();
    entries.forEach(
        (id, entry) -> {
          Attribute.Move place = entry.object == null ? null : entry.object.place();
          if (place != null && wanted.test(id)) {
            places.add(place);
          }
        });
    return places;
  }
}
