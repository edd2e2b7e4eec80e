package hafensim.internal.replay.serve;

import hafensim.internal.recorder.wire.Login;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The map view of a session that has none of its own. */
final class Camera {

  /** A place is in 1024ths of a tile. */
  private static final int STEPS_A_GRID = 100 * 1024;

  private final ServedSession served;
  private final ObjectFeed objects;
  private long gob;

  /** Where the client looks while it has no object to keep to. */
  private Attribute.Move told = new Attribute.Move(0, 0, 0);

  Camera(ServedSession served, ObjectFeed objects) {
    this.served = served;
    this.objects = objects;
    this.gob = Objects.requireNonNullElse(served.viewing().follow(), served.outline().firstPlayer);
  }

  /** Returns whether the camera now keeps to another object. */
  boolean take(Input.Player player) {
    boolean changes = served.viewing().follow() == null && player.gob() != gob;
    gob = changes ? player.gob() : gob;
    return changes;
  }

  Payload open() {
    return login().mapViewAlone(served.viewing().width(), served.viewing().height());
  }

  List<Payload> openWithGameUi() {
    return login().wholeInterface(served.viewing().width(), served.viewing().height());
  }

  Payload follow() {
    return login().follow();
  }

  /** Says where to look while the camera's object is not there. */
  Payload move() {
    return login().move();
  }

  /** Whether a grid is the camera's, or next to it. */
  boolean isNear(Request.Grid grid) {
    return Stream.of(place(), told)
        .map(
            at ->
                new Request.Grid(
                    Math.floorDiv(at.x(), STEPS_A_GRID), Math.floorDiv(at.y(), STEPS_A_GRID)))
        .anyMatch(grid::touches);
  }

  private Login login() {
    told = place();
    return new Login(gob, told);
  }

  /** At its object, or where that will appear; or else amid the others. */
  private Attribute.Move place() {
    List<Attribute.Move> places =
        Stream.of(
                objects.places(id -> id == gob),
                Stream.ofNullable(served.outline().firstPlaces.get(gob)).toList(),
                objects.places(id -> true),
                served.outline().start())
            .filter(each -> !each.isEmpty())
            .findFirst()
            .orElse(List.of(new Attribute.Move(0, 0, 0)));
    return new Attribute.Move(
        median(places.stream().mapToInt(Attribute.Move::x)),
        median(places.stream().mapToInt(Attribute.Move::y)),
        0);
  }

  private static int median(IntStream numbers) {
    int[] sorted = numbers.sorted().toArray();
    return sorted[sorted.length / 2];
  }
}
