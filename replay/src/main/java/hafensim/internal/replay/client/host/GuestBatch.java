package hafensim.internal.replay.client.host;

import hafensim.internal.recorder.proto.LinkProto;
import hafensim.internal.recorder.proto.LinkProto.Batch.Step;
import hafensim.internal.recorder.proto.LinkProto.Failure;
import hafensim.internal.recorder.proto.LinkProto.Reply;
import hafensim.internal.recorder.proto.LinkProto.Request;
import hafensim.internal.replay.client.guest.link.BatchEvents;
import hafensim.internal.replay.client.guest.link.FieldCodec;
import hafensim.internal.replay.engine.RemoteEngine;
import hafensim.internal.sim.ClientCrash;
import hafensim.internal.sim.Ticker;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Inputs and frames that a guest works through with no reply in between. */
final class GuestBatch implements RemoteEngine.Batch {
  private final GuestRequests guest;
  private final LinkProto.Batch.Builder message = LinkProto.Batch.newBuilder();
  private final CrashReasons reasons;
  private final LongConsumer beforeInput;
  private final LongConsumer beforeFrame;

  /** The time of each input and frame. */
  private final List<Long> steps = new ArrayList<>();

  /** For each {@link #keep}, how many steps came before it. */
  private final List<Integer> keeps = new ArrayList<>();

  /** The step at which the model crashed, if it did, and why. */
  private int modelStep = -1;

  private String modelReason = "";
  private @Nullable List<Field> lastKept;
  private RemoteEngine.@Nullable Results results;

  GuestBatch(
      GuestRequests guest,
      CrashReasons reasons,
      LongConsumer beforeInput,
      LongConsumer beforeFrame) {
    this.guest = guest;
    this.reasons = reasons;
    this.beforeInput = beforeInput;
    this.beforeFrame = beforeFrame;
  }

  @Override
  public void apply(Event event) {
    beforeInput.accept(event.nanos());
    BatchEvents.add(event, message.addSteps(Step.EVENT));
    step(event.nanos(), model -> model.apply(event));
  }

  @Override
  public void frame(long nanos, List<Event> inside) {
    beforeFrame.accept(nanos);
    for (Event event : inside) {
      BatchEvents.add(event, message.addSteps(Step.EVENT_INSIDE));
    }
    message.addSteps(Step.FRAME).addFrameNanos(nanos);
    step(nanos, model -> model.frame(nanos, inside));
  }

  private void step(long nanos, Consumer<Ticker> work) {
    String reason = reasons.follow(work);
    if (!reason.isEmpty()) {
      modelStep = steps.size();
      modelReason = reason;
    }
    steps.add(nanos);
  }

  @Override
  public void keep(List<Field> fields) {
    if (fields.equals(lastKept)) {
      message.addSteps(Step.KEEP_SAME);
    } else {
      message.addSteps(Step.KEEP).addKeptFields(FieldCodec.encodeFields(fields));
    }
    lastKept = fields;
    keeps.add(steps.size());
  }

  @Override
  public void end() {
    guest.send(Request.newBuilder().setBatch(message));
  }

  @Override
  public RemoteEngine.Results await() {
    if (results == null) {
      Reply reply = guest.receive();
      List<List<Datum>> kept = FieldCodec.decodeRows(reply.getRows());
      results =
          reply.hasFailure()
              ? failed(kept, reply.getFailure())
              : new RemoteEngine.Results(kept, null, 0);
    }
    return results;
  }

  boolean awaited() {
    return results != null;
  }

  private RemoteEngine.Results failed(List<List<Datum>> kept, Failure failure) {
    // A crash in reading a field belongs to the frame that was being read.
    boolean reading =
        failure.getKind() == Failure.Kind.CRASHED
            && kept.size() < keeps.size()
            && keeps.get(kept.size()) == failure.getStepsDone();
    int step = Math.max(failure.getStepsDone() - (reading ? 1 : 0), 0);
    if (step >= steps.size()
        || failure.getKind() == Failure.Kind.REFUSED
        || failure.getKind() == Failure.Kind.UNDRIVABLE) {
      return new RemoteEngine.Results(kept, guest.refusal(failure), 0);
    }
    String what = failure.getLines(0);
    List<String> stack = failure.getLinesList().subList(1, failure.getLinesCount());
    long last = steps.get(steps.size() - 1);
    if (failure.getStepsDone() < 0 && last > steps.get(0)) {
      what += ", then or at some time up to " + Times.format(last);
    } else if (step == modelStep && !stack.isEmpty()) {
      what += "; by the model's rules, " + modelReason;
    }
    return new RemoteEngine.Results(kept, new ClientCrash(what, stack), steps.get(step));
  }
}
