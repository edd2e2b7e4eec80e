package hafensim.internal.replay.client.host;

import hafensim.internal.replay.client.guest.link.Link;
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
  private final Conversation guest;
  private final Link link;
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
      Conversation guest,
      CrashReasons reasons,
      LongConsumer beforeInput,
      LongConsumer beforeFrame) {
    this.guest = guest;
    this.link = guest.link;
    this.reasons = reasons;
    this.beforeInput = beforeInput;
    this.beforeFrame = beforeFrame;
  }

  @Override
  public void apply(Event event) {
    beforeInput.accept(event.nanos());
    guest.tell(Link.Request.APPLY, () -> link.write(event));
    step(event.nanos(), model -> model.apply(event));
  }

  @Override
  public void frame(long nanos, List<Event> inside) {
    beforeFrame.accept(nanos);
    guest.tell(
        Link.Request.FRAME,
        () -> {
          link.out.writeLong(nanos);
          link.write(inside, link::write);
        });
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
      guest.tell(Link.Request.KEEP_SAME, () -> {});
    } else {
      guest.tell(Link.Request.KEEP, () -> link.write(fields, link::writeField));
    }
    lastKept = fields;
    keeps.add(steps.size());
  }

  @Override
  public void end() {
    guest.send(Link.Request.COLLECT, () -> {});
  }

  @Override
  public RemoteEngine.Results await() {
    if (results == null) {
      Conversation.Reply<Boolean> reply = guest.receive(() -> true);
      results =
          reply.failure() == null
              ? new RemoteEngine.Results(reply.kept(), null, 0)
              : failed(reply.kept(), reply.failure());
    }
    return results;
  }

  boolean awaited() {
    return results != null;
  }

  private RemoteEngine.Results failed(List<List<Datum>> kept, Conversation.Failure failure) {
    // A crash in reading a field belongs to the frame that was being read.
    boolean reading =
        failure.reply() == Link.Reply.CRASHED
            && kept.size() < keeps.size()
            && keeps.get(kept.size()) == failure.stepsDone();
    int step = Math.max(failure.stepsDone() - (reading ? 1 : 0), 0);
    if (step >= steps.size()
        || failure.reply() == Link.Reply.REFUSED
        || failure.reply() == Link.Reply.UNDRIVABLE) {
      return new RemoteEngine.Results(kept, guest.refusal(failure), 0);
    }
    String what = failure.lines().get(0);
    List<String> stack = failure.lines().subList(1, failure.lines().size());
    long last = steps.get(steps.size() - 1);
    if (failure.stepsDone() < 0 && last > steps.get(0)) {
      what += ", then or at some time up to " + Times.format(last);
    } else if (step == modelStep && !stack.isEmpty()) {
      what += "; by the model's rules, " + modelReason;
    }
    return new RemoteEngine.Results(kept, new ClientCrash(what, stack), steps.get(step));
  }
}
