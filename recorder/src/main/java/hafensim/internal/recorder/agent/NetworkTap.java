package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.wire.AllowList;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Watches one session's network thread. Only what is on the allow-list is ever copied. */
final class NetworkTap {
  /** Until September 2023, only this said that a delta starts its object anew. */
  private static final int FIRST = 1;

  private static final int VIRTUAL = 2;
  private static final int OLD = 4;

  /** A piece of a long message, which comes by again when it is whole. */
  private static final int FRAGMENT = 14;

  /** Each counts beginnings and ends, so it is odd while one is under way. */
  final AtomicLong blobEdges = new AtomicLong();

  final AtomicLong clockUpdateEdges = new AtomicLong();

  final LeftOut.Tally leftOut = new LeftOut.Tally();

  private final Tap tap;
  private long blobNanos;
  private long clockUpdateNanos;
  private int branch;
  private boolean branchOpen;

  NetworkTap(Tap tap) {
    this.tap = tap;
  }

  void message(Object message) {
    int type = Peek.number(message, "type").intValue();
    if (type == AllowList.RESOURCE_NAME) {
      tap.add(new Note.Message(tap.now(), type, Bytes.wrap(Peek.unread(message))));
    } else if (!AllowList.keepsMessage(type) && type != FRAGMENT) {
      leftOut.add(LeftOut.Part.MESSAGE);
    }
  }

  void blobBegan(Object message) {
    blobEdges.incrementAndGet();
    blobNanos = tap.now();
    branch = -1;
    tap.add(new Note.Message(blobNanos, AllowList.WORLD_BLOB, Bytes.wrap(Peek.unread(message))));
  }

  /** A branch that the client passed over without a word is noted all the same. */
  void branchBegan() {
    branchEnded();
    branch++;
    branchOpen = true;
  }

  void branchEnded() {
    if (branchOpen) {
      branchOpen = false;
      tap.add(new Note.Branch(blobNanos, branch, 0));
    }
  }

  void blobEnded() {
    branchEnded();
    blobEdges.incrementAndGet();
  }

  void clockUpdateBegan(double seconds) {
    clockUpdateNanos = tap.nanos(seconds);
    clockUpdateEdges.incrementAndGet();
  }

  void clockUpdateEnded() {
    branchOpen = false;
    tap.add(new Note.Branch(clockUpdateNanos, branch, clockUpdateEdges.get() / 2 + 1));
    clockUpdateEdges.incrementAndGet();
  }

  void received(Object delta) {
    long nanos = tap.now();
    long id = Peek.number(delta, "id").longValue();
    int frame = Peek.number(delta, "frame").intValue();
    if (Peek.flag(delta, "rem")) {
      tap.add(new Note.Received(nanos, new Input.ObjectRemoval(id, frame), List.of()));
      return;
    }
    List<Note.Message> kept = new ArrayList<>();
    for (Object attribute : Peek.items(delta, "attrs")) {
      int type = Peek.number(attribute, "type").intValue();
      if (AllowList.keepsAttribute(type)) {
        kept.add(new Note.Message(nanos, type, Bytes.wrap(Peek.unread(attribute))));
      } else {
        leftOut.addAttribute(type);
      }
    }
    int flags = Peek.number(delta, "fl").intValue();
    int initFrame =
        Peek.has(delta, "initframe")
            ? Math.max(Peek.number(delta, "initframe").intValue(), 0)
            : (flags & FIRST) != 0 ? Math.max(frame, 0) : 0;
    tap.add(
        new Note.Received(
            nanos,
            new Input.ObjectDelta(
                id, frame, initFrame, (flags & VIRTUAL) != 0, (flags & OLD) != 0, List.of()),
            kept));
  }

  void answered(Object delta, @Nullable Object info) {
    if (info == null || (Peek.flag(delta, "rem") && !Peek.flag(info, "nremoved"))) {
      tap.add(
          new Note.Received(
              tap.now(), new Input.Unheeded(Peek.number(delta, "id").longValue()), List.of()));
    }
  }
}
