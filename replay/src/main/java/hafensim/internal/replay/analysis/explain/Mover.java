package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.History;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import hafensim.internal.sim.input.Motion;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Drawn;
import hafensim.internal.sim.view.Table;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tracks one moving object: the server's last messages about it, and where it was last drawn. */
final class Mover {
  static final double TILE = 11;
  private static final double SNAP_UNITS = 2 * TILE;
  private static final long FREEZE_NANOS = Times.SECOND;

  /** How far past its last step a walker goes, in a step's own ticks and in time. */
  private static final int GRACE_TICKS = 512;

  private static final long GRACE_NANOS = Times.SECOND / 2;

  /**
   * A door's message and the move that goes with it come by two channels, and a loader adds more.
   */
  private static final long DOOR_NANOS = 5 * Times.SECOND;

  /** A closing session's messages stop a little before its frames do. */
  private static final long CLOSING_NANOS = Times.SECOND;

  /** A wait for steps that has gone on long enough to count, as its latest frame showed it. */
  private record Freeze(String name, long seenNanos, double speed) {}

  final long id;
  private final History history;
  private final Consumer<Incident> found;

  private int serverFrame;
  private @Nullable Event heard;
  private Attribute.@Nullable Walk walk;
  private Attribute.WalkStep step = new Attribute.WalkStep(0, Attribute.WalkStep.NO_END);
  private long target = Input.Player.NONE;
  private MoveRemovals.@Nullable MissingSteps silence;

  /** In units a second: the present one, and the highest since it was last drawn. */
  private double speed;

  private double topSpeed;

  private @Nullable Drawn last;
  private long stoodFromNanos;
  private boolean atRest;
  private @Nullable Freeze frozen;

  /** When the server last told it anything but a step. */
  private long placedNanos;

  /** Until then, one jump may be that of a door or a ladder. */
  private long doorUntilNanos = -1;

  Mover(long id, History history, Consumer<Incident> found) {
    this.id = id;
    this.history = history;
    this.found = found;
  }

  boolean isRemovedBy(int frame) {
    return frame > serverFrame;
  }

  long heardNanos() {
    return heard == null ? 0 : heard.nanos();
  }

  void passDoor(long nanos) {
    doorUntilNanos = nanos + DOOR_NANOS;
  }

  void receive(Event event, Input.ObjectDelta delta) {
    if (heard != null && delta.frame() <= serverFrame) {
      return;
    }
    if (delta.initFrame() > 0 && isRemovedBy(delta.initFrame())) {
      endFreeze(event.nanos(), "until it was sent anew");
      last = null;
    }
    serverFrame = delta.frame();
    for (int i = 0; i < delta.attributes().size(); i++) {
      Attribute attribute = delta.attributes().get(i);
      if (attribute instanceof Attribute.OfMovement || attribute instanceof Attribute.Move) {
        noteSilence(event.nanos());
        heard = event;
        placedNanos = attribute instanceof Attribute.WalkStep ? placedNanos : event.nanos();
        take(attribute);
      }
    }
  }

  private void noteSilence(long nanos) {
    if (needsSteps() && nanos - heardNanos() > GRACE_NANOS) {
      silence = new MoveRemovals.MissingSteps(id, heardNanos(), nanos, step.time());
    }
  }

  private void take(Attribute attribute) {
    switch (attribute.kind()) {
      case WALK -> {
        var line = (Attribute.Walk) attribute;
        step = line.equals(walk) ? step : new Attribute.WalkStep(0, Attribute.WalkStep.NO_END);
        walk = line;
        speed = StrictMath.hypot(line.vx(), line.vy()) * Attribute.Move.UNITS_A_STEP;
      }
      case WALK_STEP -> step = (Attribute.WalkStep) attribute;
      case HOMING -> {
        var homing = (Attribute.Homing) attribute;
        walk = null;
        target = homing.target();
        speed = Math.abs(homing.speed() * Attribute.Move.UNITS_A_STEP);
      }
      case FOLLOW -> walk = null;
      case STOP -> walk = ((Attribute.Stop) attribute).motion() == Motion.WALKING ? null : walk;
      case MOVE, DRAWABLE, COMPOSITE, OVERLAY, OVERLAY_REMOVAL, CUSTOM, RAW -> {}
    }
    topSpeed = Math.max(topSpeed, speed);
  }

  /** Whether its walk has further to go than the last step lets it. */
  private boolean needsSteps() {
    return walk != null && speed > 0 && (step.end() < 0 || step.end() - GRACE_TICKS > step.time());
  }

  /** Takes the time of the frame before, and the length of any recent long one. */
  void look(Frame frame, @Nullable Drawn now, long beforeNanos, long longFrameNanos) {
    Drawn before = last;
    boolean moved = before == null || now == null || now.x() != before.x() || now.y() != before.y();
    if (moved && frozen != null) {
      // If it ends its walk where it stood, only the message that says so was late.
      if (before == null || now == null || travels(now) || now.distanceTo(before) > TILE) {
        reportFreeze(frozen, frame.nanos(), "", missingSteps(frame.nanos()));
      }
      frozen = null;
    }
    if (moved
        && before != null
        && now != null
        && travels(before)
        && now.motion() != Motion.FOLLOWING) {
      double usual = topSpeed * (double) (frame.nanos() - beforeNanos) / 1e9;
      double most = SNAP_UNITS + usual + topSpeed * (double) longFrameNanos / 1e9;
      if (now.distanceTo(before) > most && !(atRest && now.motion() != Motion.HOMING)) {
        if (isPlacedByADoor(frame, before)) {
          doorUntilNanos = -1;
        } else {
          snap(frame, before, now.distanceTo(before) - usual, most);
        }
      }
    }
    boolean waits = !moved && now != null && now.motion() == Motion.WALKING && needsSteps();
    // A live loader applies a message a moment after it came, so a wait outlasts its last message.
    atRest =
        !moved
            && !waits
            && (atRest
                || frame.nanos() - heardNanos() > GRACE_NANOS
                || stoodFromNanos == beforeNanos);
    stoodFromNanos = moved || atRest ? frame.nanos() : stoodFromNanos;
    if (frame.nanos() - stoodFromNanos <= FREEZE_NANOS) {
      frozen = null;
    } else if (now != null && travels(now)) {
      frozen = new Freeze(frozen == null ? name(frame) : frozen.name(), frame.nanos(), topSpeed);
    }
    topSpeed = frame.nanos() - heardNanos() > GRACE_NANOS ? speed : topSpeed;
    last = now;
  }

  private static boolean travels(Drawn drawn) {
    return drawn.motion() == Motion.WALKING || drawn.motion() == Motion.HOMING;
  }

  /** A step only moves it along its line, so that jump is none of a door's. */
  private boolean isPlacedByADoor(Frame frame, Drawn before) {
    return frame.nanos() <= doorUntilNanos
        && (before.motion() == Motion.HOMING || frame.nanos() - placedNanos <= DOOR_NANOS);
  }

  void logEnds(long nanos) {
    if (nanos - stoodFromNanos > FREEZE_NANOS + CLOSING_NANOS) {
      endFreeze(nanos, "until the log ends");
    }
  }

  /** Reports a freeze from which it never went on, if there is one. */
  void endFreeze(long nanos, String how) {
    if (frozen != null) {
      noteSilence(nanos);
      reportFreeze(frozen, nanos, ", " + how, missingSteps(nanos));
      frozen = null;
    }
  }

  private void reportFreeze(Freeze freeze, long toNanos, String how, List<Suspect> suspects) {
    double seconds = (double) (toNanos - stoodFromNanos) / 1e9;
    double tiles = freeze.speed() * seconds / TILE;
    String place = "position(" + id + ")";
    report(
        new Incident(
            Kind.MOVE_FREEZE,
            stoodFromNanos,
            toNanos,
            seconds,
            freeze.name()
                + " froze for "
                + Numbers.time(toNanos - stoodFromNanos)
                + " in mid-walk"
                + how
                + ", in which it would have gone "
                + Numbers.rounded(tiles, 1)
                + " tiles.",
            lines(heard),
            Incident.at(freeze.seenNanos()) + " --table positions",
            Grade.holds(
                freeze.seenNanos(), place + ".mode != \"walking\" or " + travelled() + " > 0"),
            hints(suspects)),
        tiles,
        seconds);
  }

  private void snap(Frame frame, Drawn before, double units, double most) {
    Event message = heard;
    for (Event event : frame.inputs()) {
      if (before.motion() == Motion.HOMING
          && event.input() instanceof Input.OfObject other
          && other.id() == target
          && event.input().kind().from() == InputKind.From.SERVER) {
        message = event;
      }
    }
    List<Suspect> suspects = missingSteps(frame.nanos());
    if (suspects.isEmpty() && message != null) {
      suspects =
          List.of(
              new Suspect(
                  "the server's message " + history.line(message),
                  new MoveRemovals.Unsaid(
                      ((Input.OfObject) message.input()).id(), message.nanos())));
    }
    double seconds = topSpeed > 0 ? units / topSpeed : 0;
    report(
        new Incident(
            Kind.MOVE_SNAP,
            frame.nanos(),
            frame.nanos(),
            units,
            name(frame)
                + " jumped "
                + Numbers.rounded(units / TILE, 1)
                + " tiles in one frame"
                + (seconds > 0
                    ? ", which is " + Numbers.rounded(seconds, 1) + "s at its speed."
                    : "."),
            lines(message),
            Incident.at(frame.nanos()) + " --table positions",
            Grade.holds(frame.nanos(), travelled() + " <= " + Numbers.exact(Math.floor(most))),
            hints(suspects)),
        units / TILE,
        seconds);
  }

  /** A player speaks of a boar, and not of an id. */
  private String name(Frame frame) {
    int column = Table.GOBS.columns().indexOf("resource");
    return "Object "
        + id
        + frame.view().rows(Table.GOBS, id).stream()
            .map(row -> row.get(column))
            .filter(Datum.Text.class::isInstance)
            .map(resource -> " (" + Cells.shown(resource) + ")")
            .findFirst()
            .orElse("");
  }

  private String travelled() {
    return "travelled(" + id + ")";
  }

  private List<Suspect> missingSteps(long nanos) {
    return silence == null || nanos - silence.toNanos() > FREEZE_NANOS + GRACE_NANOS
        ? List.of()
        : List.of(
            new Suspect(
                "no step came for it from "
                    + Numbers.time(silence.fromNanos())
                    + " to "
                    + Numbers.time(silence.toNanos()),
                silence));
  }

  private List<String> lines(@Nullable Event message) {
    return Stream.ofNullable(message).map(history::line).toList();
  }

  private CauseHints hints(List<Suspect> suspects) {
    return new CauseHints(Long.toString(id), () -> suspects, null);
  }

  private void report(Incident incident, double tiles, double seconds) {
    found.accept(incident.of(new Incident.About(id, tiles, seconds)));
  }
}
