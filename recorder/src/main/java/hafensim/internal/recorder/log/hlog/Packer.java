package hafensim.internal.recorder.log.hlog;

import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts one chunk's small events into the columns of {@code Packed}. */
final class Packer {
  private static final int MOST_BYTES_AN_ENTRY = 48;

  private final Proto.Packed.Builder packed = Proto.Packed.newBuilder();
  private final ContentsPacker contents = new ContentsPacker();
  private final Map<Long, Integer> ids = new HashMap<>();
  private final Map<Long, Integer> stepTimes = new HashMap<>();
  private long frameNanos;
  private long micros;
  private long newId;
  private int frame;
  private boolean anyInsideAFrame;

  /** Returns false if the event has to be written in full, having kept its place in the order. */
  boolean pack(Event event) {
    Input input = event.input();
    if (input instanceof Input.FrameStart) {
      add(Proto.Packed.Slot.FRAME_VALUE, event).addFrameNanos(event.nanos() - frameNanos);
      frameNanos = event.nanos();
      return true;
    }
    if (event.nanos() % 1000 == 0) {
      if (input instanceof Input.ObjectDelta delta) {
        return addObject(addParts(delta), event, delta.id(), delta.frame());
      } else if (input instanceof Input.ObjectRemoval removal) {
        return addObject(Proto.Packed.Slot.REMOVAL_VALUE, event, removal.id(), removal.frame());
      } else if (input instanceof Input.ObjectStep step) {
        return addObject(Codes.slot(step.step()), event, step.id(), step.firstFrame());
      }
    }
    packed.addOrder(Proto.Packed.Slot.EVENT);
    return false;
  }

  /** Gives the slot that says which parts those are. */
  private int addParts(Input.ObjectDelta delta) {
    List<Attribute> attributes = delta.attributes();
    boolean plain = delta.initFrame() == 0 && !delta.virtual() && !delta.old();
    if (plain && attributes.isEmpty()) {
      return Proto.Packed.Slot.DELTA_VALUE;
    } else if (plain
        && attributes.size() == 1
        && attributes.get(0) instanceof Attribute.WalkStep step
        && step.end() < 0) {
      Integer before = stepTimes.put(delta.id(), step.time());
      packed.addStepTimes(step.time() - (before == null ? 0 : before));
      return Proto.Packed.Slot.DELTA_WITH_STEP_VALUE;
    }
    contents.add(delta);
    return Proto.Packed.Slot.DELTA_WITH_CONTENTS_VALUE;
  }

  private Proto.Packed.Builder add(int slot, Event event) {
    anyInsideAFrame |= event.before() != null;
    return packed.addOrderValue(slot).addPlacesValue(Codes.place(event.before()));
  }

  private boolean addObject(int slot, Event event, long id, int objectFrame) {
    add(slot, event).addMicros(event.nanos() / 1000 - micros).addFrames(objectFrame - frame);
    micros = event.nanos() / 1000;
    frame = objectFrame;
    Integer use = ids.putIfAbsent(id, ids.size() + 1);
    packed.addIdUses(use == null ? 0 : use);
    if (use == null) {
      packed.addNewIds(id - newId);
      newId = id;
    }
    return true;
  }

  int mostBytes() {
    return packed.getPlacesCount() * MOST_BYTES_AN_ENTRY + contents.mostBytes();
  }

  void addTo(Proto.Chunk.Builder chunk) {
    if (packed.getPlacesCount() > 0) {
      contents.addTo(packed);
      chunk.setPacked(anyInsideAFrame ? packed : packed.clearPlaces());
    }
  }
}
