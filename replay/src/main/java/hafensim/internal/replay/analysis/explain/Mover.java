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

/** One object that moves: what the server last said of it, and where it was last drawn. */
final class Mover {
  static final double TILE = 11;
  private static final double SNAP_UNITS = 2 * TILE;
  private static final long FREEZE_NANOS = Times.SECOND;

  /** How far past its last step a walker goes, in a step's own ticks and in time. */
  private static final int GRACE_TICKS = 512;

  private static final long GRACE_NANOS = Times.SECOND / 2;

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

  void receive(Event event, Input.ObjectDelta delta) {
    if (heard != null && delta.frame() <= serverFrame) {
      return;
    }
    last = delta.initFrame() > 0 && isRemovedBy(delta.initFrame()) ? null : last;
    serverFrame = delta.frame();
    for (int i = 0; i < delta.attributes().size(); i++) {
      Attribute attribute = delta.attributes().get(i);
      if (attribute instanceof Attribute.OfMovement || attribute instanceof Attribute.Move) {
        if (needsSteps() && event.nanos() - heardNanos() > GRACE_NANOS) {
          silence = new MoveRemovals.MissingSteps(id, heardNanos(), event.nanos(), step.time());
        }
        heard = event;
        take(attribute);
      }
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
      case MOVE, DRAWABLE, COMPOSITE, OVERLAY, OVERLAY_REMOVAL, CUSTOM -> {}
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
    if (moved
        && before != null
        && now != null
        && travels(before)
        && now.motion() != Motion.FOLLOWING) {
      if (beforeNanos - stoodFromNanos > FREEZE_NANOS && travels(now)) {
        freeze(frame, beforeNanos);
      }
      double usual = topSpeed * (double) (frame.nanos() - beforeNanos) / 1e9;
      double most = SNAP_UNITS + usual + topSpeed * (double) longFrameNanos / 1e9;
      if (now.distanceTo(before) > most && !(atRest && now.motion() != Motion.HOMING)) {
        snap(frame, before, now.distanceTo(before) - usual, most);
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
    topSpeed = frame.nanos() - heardNanos() > GRACE_NANOS ? speed : topSpeed;
    last = now;
  }

  private static boolean travels(Drawn drawn) {
    return drawn.motion() == Motion.WALKING || drawn.motion() == Motion.HOMING;
  }

  private void freeze(Frame frame, long untilNanos) {
    double seconds = (double) (frame.nanos() - stoodFromNanos) / 1e9;
    double tiles = topSpeed * seconds / TILE;
    String place = "position(" + id + ")";
    report(
        new Incident(
            Kind.MOVE_FREEZE,
            stoodFromNanos,
            frame.nanos(),
            seconds,
            name(frame)
                + " froze for "
                + Numbers.time(frame.nanos() - stoodFromNanos)
                + " in mid-walk, in which it would have gone "
                + Numbers.rounded(tiles, 1)
                + " tiles.",
            lines(heard),
            Incident.at(untilNanos) + " --table positions",
            Incident.holds(untilNanos, place + ".mode != \"walking\" or " + travelled() + " > 0"),
            leads(missingSteps(frame))),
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
    List<Suspect> suspects = missingSteps(frame);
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
            Incident.holds(frame.nanos(), travelled() + " <= " + Numbers.exact(Math.floor(most))),
            leads(suspects)),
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

  private List<Suspect> missingSteps(Frame frame) {
    return silence == null || frame.nanos() - silence.toNanos() > FREEZE_NANOS + GRACE_NANOS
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

  private Leads leads(List<Suspect> suspects) {
    return new Leads(Long.toString(id), () -> suspects, null);
  }

  private void report(Incident incident, double tiles, double seconds) {
    found.accept(incident.of(new Incident.About(id, tiles, seconds)));
  }
}
