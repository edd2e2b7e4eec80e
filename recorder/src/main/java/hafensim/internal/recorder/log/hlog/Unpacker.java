package hafensim.internal.recorder.log.hlog;

import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Merges a chunk's full events with those that {@link Packer} put into columns. */
final class Unpacker {
  private final Proto.Packed packed;
  private final ContentsUnpacker contents;
  private final boolean placed;
  private final long[] ids;

  /** For each of those, the time of its last step. */
  private final int[] stepTimes;

  private int steps;
  private int entries;
  private int frameStarts;
  private int objects;
  private int idsSeen;
  private long frameNanos;
  private long micros;
  private int frame;

  private Unpacker(Proto.Packed packed) {
    this.packed = packed;
    this.contents = new ContentsUnpacker(packed.getContents());
    this.placed = packed.getPlacesCount() > 0;
    this.ids = new long[packed.getNewIdsCount()];
    this.stepTimes = new int[ids.length];
    long id = 0;
    for (int i = 0; i < ids.length; i++) {
      id += packed.getNewIds(i);
      ids[i] = id;
    }
  }

  /**
   * Takes null for all objects. The last event always stays, since it tells how far the log goes.
   */
  static List<Event> events(Proto.Chunk chunk, @Nullable LongPredicate objects) throws Malformed {
    Proto.Packed packed = chunk.getPacked();
    Unpacker unpacker = new Unpacker(packed);
    List<Event> events = new ArrayList<>(Math.max(packed.getOrderCount(), chunk.getEventsCount()));
    int full = 0;
    try {
      for (int i = 0; i < packed.getOrderCount(); i++) {
        int slot = packed.getOrderValue(i);
        Event event =
            slot == Proto.Packed.Slot.EVENT_VALUE
                ? EventCodec.decode(chunk.getEvents(full++))
                : unpacker.next(slot, i + 1 < packed.getOrderCount() ? objects : null);
        if (event != null) {
          events.add(event);
        }
      }
    } catch (IndexOutOfBoundsException e) {
      throw new Malformed("a column is shorter than its order needs");
    }
    while (full < chunk.getEventsCount()) {
      events.add(EventCodec.decode(chunk.getEvents(full++)));
    }
    return events;
  }

  private @Nullable Event next(int slot, @Nullable LongPredicate wanted) throws Malformed {
    Phase before = placed ? Codes.phase(packed.getPlacesValue(entries++)) : null;
    if (slot == Proto.Packed.Slot.FRAME_VALUE) {
      frameNanos += packed.getFrameNanos(frameStarts++);
      return new Event(Codes.time(frameNanos), before, new Input.FrameStart());
    }
    micros += packed.getMicros(objects);
    frame += packed.getFrames(objects);
    int use = packed.getIdUses(objects++);
    int index = use == 0 ? idsSeen++ : use - 1;
    long id = ids[index];
    if (slot == Proto.Packed.Slot.DELTA_WITH_STEP_VALUE) {
      stepTimes[index] += packed.getStepTimes(steps++);
    }
    if (wanted != null && !wanted.test(id)) {
      if (slot == Proto.Packed.Slot.DELTA_WITH_CONTENTS_VALUE) {
        // Only reading it tells how many cells it takes.
        contents.next(id, frame);
      }
      return null;
    }
    Input input =
        switch (slot) {
          case Proto.Packed.Slot.DELTA_VALUE ->
              new Input.ObjectDelta(id, frame, 0, false, false, List.of());
          case Proto.Packed.Slot.DELTA_WITH_CONTENTS_VALUE -> contents.next(id, frame);
          case Proto.Packed.Slot.DELTA_WITH_STEP_VALUE ->
              new Input.ObjectDelta(
                  id,
                  frame,
                  0,
                  false,
                  false,
                  List.of(ObjectCodec.step(stepTimes[index], Attribute.WalkStep.NO_END)));
          case Proto.Packed.Slot.REMOVAL_VALUE -> new Input.ObjectRemoval(id, frame);
          default -> new Input.ObjectStep(Codes.step(slot), id, frame);
        };
    return new Event(Codes.time(Codes.time(micros) * 1000), before, input);
  }
}
