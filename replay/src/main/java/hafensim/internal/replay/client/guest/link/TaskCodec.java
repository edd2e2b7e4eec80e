package hafensim.internal.replay.client.guest.link;

import hafensim.internal.recorder.proto.LinkProto;
import hafensim.internal.replay.engine.LateTask;
import hafensim.internal.replay.engine.QueuedTask;
import hafensim.internal.replay.engine.TaskName;
import java.util.Optional;

/** Late and queued tasks, to and from their messages on the {@link Link}. */
public final class TaskCodec {
  private TaskCodec() {}

  static LinkProto.Task encodeLate(LateTask late) {
    return encode(late.name()).setFromNanos(late.fromNanos()).setToNanos(late.toNanos()).build();
  }

  static LateTask decodeLate(LinkProto.Task task) {
    return new LateTask(name(task), task.getFromNanos(), task.getToNanos());
  }

  public static LinkProto.Task encodeQueued(QueuedTask queued) {
    return encode(queued.name()).setFromNanos(queued.nanos()).build();
  }

  public static QueuedTask decodeQueued(LinkProto.Task task) {
    return new QueuedTask(name(task), task.getFromNanos());
  }

  private static LinkProto.Task.Builder encode(TaskName name) {
    LinkProto.Task.Builder task = LinkProto.Task.newBuilder().setMethod(name.method());
    Optional.ofNullable(name.gob()).ifPresent(task::setGob);
    Optional.ofNullable(name.widget()).ifPresent(task::setWidget);
    return task;
  }

  private static TaskName name(LinkProto.Task task) {
    return new TaskName(
        task.getMethod(),
        task.hasGob() ? task.getGob() : null,
        task.hasWidget() ? task.getWidget() : null);
  }
}
