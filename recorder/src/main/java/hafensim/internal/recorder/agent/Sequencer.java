package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.log.privacy.CodeNames;
import hafensim.internal.recorder.wire.AllowList;
import hafensim.internal.recorder.wire.Grids;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Observed;
import hafensim.internal.sim.input.Phase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns one session's notes into its log's events: decodes them, gathers them by frame, and orders
 * them.
 */
final class Sequencer {
  /** If frames stop coming, the last is not kept open for ever. */
  private static final int MOST_IN_A_FRAME = 100_000;

  /** A player may kill a game that hangs, so its last frame is not kept open either. */
  private static final long HUNG_NANOS = 10 * Times.SECOND;

  /** Whether a frame that had been written as hung went on after all. */
  boolean wroteTooSoon;

  private final CodeNames names;
  private boolean hung;
  private final AllowList allowList = new AllowList();
  private final Grids grids = new Grids();
  private final EventEmitter emitter;
  private List<Input> branches = List.of();
  private @Nullable OpenFrame frame;

  Sequencer(EventEmitter emitter, CodeNames names) {
    this.names = names;
    this.emitter = emitter;
  }

  void take(Note note) throws IOException, Malformed {
    if (note instanceof Note.FrameBegan began) {
      closeFrame(true);
      frame = new OpenFrame(began.nanos());
      hung = false;
    } else if (note instanceof Note.Message message) {
      List<Input> inputs = allowList.message(message.type(), message.payload().toArray());
      if (message.type() == AllowList.WORLD_BLOB) {
        branches = inputs;
      } else {
        file(new Note.World(message.nanos(), inputs.get(0), 0));
      }
    } else if (note instanceof Note.Branch branch) {
      file(new Note.World(branch.nanos(), branches.get(branch.index()), branch.update()));
    } else if (note instanceof Note.Failed failed) {
      file(
          new Note.Seen(failed.nanos(), Failures.describe(failed.ended(), failed.thrown(), names)));
      if (failed.ended() == Observed.Ended.FRAME && frame != null) {
        frame.failed = true;
        closeFrame(false);
      }
    } else if (note instanceof Note.Sampled sampled) {
      write(sampled);
    } else if (note instanceof Note.GridTaken taken) {
      decode(taken);
    } else if (note instanceof Note.Received received && !received.attributes().isEmpty()) {
      file(new Note.Received(received.nanos(), decode(received), List.of()));
    } else {
      file(note);
    }
  }

  /**
   * A fork may take a grid that we cannot read, and all else in its session is still worth having.
   */
  private void decode(Note.GridTaken taken) throws IOException {
    try {
      for (Input input : grids.decode(taken.packet().toArray())) {
        file(
            input instanceof Input.Grid
                ? new Note.MapChanged(taken.nanos(), input, taken.held())
                : new Note.World(taken.nanos(), input, 0));
      }
    } catch (Malformed e) {
      emitter.skipGrid(taken.nanos(), e.why());
    }
  }

  private Input.ObjectDelta decode(Note.Received received) throws Malformed {
    List<Attribute> attributes = new ArrayList<>();
    for (Note.Message attribute : received.attributes()) {
      Attribute kept = allowList.kept(attribute.type(), attribute.payload().toArray());
      if (kept != null) {
        attributes.add(kept);
      }
    }
    return ((Input.ObjectDelta) received.input()).with(attributes);
  }

  /** A sample does not wait for its frame's end, which may never come. */
  private void write(Note.Sampled sampled) throws IOException {
    Observed.Sample sample = ThreadLook.describe(sampled.intoNanos(), sampled.threads(), names);
    emitter.write(new Note.Seen(sampled.frameNanos(), sample), null);
    // Once its weather is composed, all that comes later goes after the frame in any case.
    if (frame != null
        && frame.nanos == sampled.frameNanos()
        && sample.intoNanos()
            >= (frame.composed != null || sample.deadlock() ? Times.SECOND : HUNG_NANOS)) {
      closeFrame(false);
      hung = true;
    }
  }

  private void file(Note note) throws IOException {
    if (frame == null) {
      wroteTooSoon |= hung && (note instanceof Note.TickEnded || note instanceof Note.Composed);
      emitter.write(note, null);
    } else {
      frame.add(note);
      if (frame.size() > MOST_IN_A_FRAME) {
        closeFrame(false);
      }
    }
  }

  /**
   * Writes the frame that is open.
   *
   * @param whole whether it is known to be over, so that its checkpoint can be trusted
   */
  void closeFrame(boolean whole) throws IOException {
    OpenFrame closing = frame;
    frame = null;
    if (closing == null) {
      return;
    }
    List<OpenFrame.Placed> placed = closing.place();
    emitter.begin(closing, whole);
    for (Phase phase : Phase.values()) {
      emitter.beforeNotes(closing, phase);
      write(placed, phase);
      emitter.afterNotes(closing, phase);
    }
    if (whole || (closing.drawn != null && !closing.failed)) {
      emitter.checkpoint(closing, closing.ownFields(placed));
    }
    write(placed, null);
  }

  private void write(List<OpenFrame.Placed> placed, @Nullable Phase phase) throws IOException {
    for (OpenFrame.Placed each : placed) {
      if (each.before() == phase) {
        emitter.write(each.note(), phase);
      }
    }
  }
}
