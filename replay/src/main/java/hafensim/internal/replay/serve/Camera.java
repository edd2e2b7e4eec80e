package hafensim.internal.replay.serve;

import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.recorder.wire.PlayerId;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The map view, which is the only widget that is sent. {@code PlayerId} draws its messages. */
final class Camera {
  private static final int WIDGET = 1;
  private static final int ROOT = 0;

  private final Show show;
  private final ObjectFeed objects;
  private long gob;

  Camera(Show show, ObjectFeed objects) {
    this.show = show;
    this.objects = objects;
    this.gob = Objects.requireNonNullElse(show.viewing().follow(), show.outline().firstPlayer);
  }

  /** Returns whether the camera now keeps to another object. */
  boolean take(Input.Player player) {
    boolean changes = show.viewing().follow() == null && player.gob() != gob;
    gob = changes ? player.gob() : gob;
    return changes;
  }

  Payload open() {
    List<Value> arguments =
        new ArrayList<>(List.of(pair(show.viewing().width(), show.viewing().height()), place()));
    if (gob != Input.Player.NONE) {
      arguments.add(Value.Scalar.of((int) gob));
    }
    return new Payload(
        PlayerId.NEW_WIDGET,
        new Packet()
            .int32(WIDGET)
            .string("mapview")
            .int32(ROOT)
            .list(List.of(pair(0, 0)))
            .list(arguments));
  }

  Payload follow() {
    return message("plob", gob == Input.Player.NONE ? Value.Group.NIL : Value.Scalar.of((int) gob));
  }

  /** Says where to look while the camera's object is not there. */
  Payload move() {
    return message("move", place());
  }

  private static Payload message(String name, Value value) {
    return new Payload(
        PlayerId.WIDGET_MESSAGE, new Packet().int32(WIDGET).string(name).list(List.of(value)));
  }

  /** At its object, or where that will appear; or else amid the others. */
  private Value place() {
    List<Attribute.Move> places =
        Stream.of(
                objects.places(id -> id == gob),
                Stream.ofNullable(show.outline().firstPlaces.get(gob)).toList(),
                objects.places(id -> true),
                show.outline().start())
            .filter(each -> !each.isEmpty())
            .findFirst()
            .orElse(List.of(new Attribute.Move(0, 0, 0)));
    return pair(
        median(places.stream().mapToInt(Attribute.Move::x)),
        median(places.stream().mapToInt(Attribute.Move::y)));
  }

  private static int median(IntStream numbers) {
    int[] sorted = numbers.sorted().toArray();
    return sorted[sorted.length / 2];
  }

  private static Value pair(int x, int y) {
    return new Value.Group(Tag.COORD, List.of(Value.Scalar.of(x), Value.Scalar.of(y)));
  }
}
