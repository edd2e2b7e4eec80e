package hafensim.internal.replay.engine;

/** A client gave one of its pools this task at this time. */
public record QueuedTask(TaskName name, long nanos) {}
