package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.log.ForwardingLog;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.privacy.PrivacyFilter;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A log with a script's given messages merged in. At one instant the log's own events come first,
 * then the given ones as written, and then those that were delayed.
 */
final class ScriptedLog extends ForwardingLog {
  private record Due(long nanos, long order, Script.Cue cue) {}

  private final PriorityQueue<Due> due =
      new PriorityQueue<>(Comparator.comparingLong(Due::nanos).thenComparingLong(Due::order));
  private final Predicate<Event> delayed;
  private final ServerFrames frames = new ServerFrames();
  private final Predicate<Input> fitsALog = PrivacyFilter.fitsALog();
  private final Set<Object> handWritten = new HashSet<>();
  private @Nullable Event ahead;
  private long added;

  ScriptedLog(Log log, List<Script.Cue> cues, Predicate<Event> delayed) {
    super(log);
    this.delayed = delayed;
    cues.forEach(this::add);
  }

  /** At one instant it comes after those that were added before it. */
  void add(Script.Cue cue) {
    due.add(new Due(cue.nanos(), added++, cue));
  }

  @Override
  public @Nullable Event next() {
    Event event = ahead == null ? super.next() : ahead;
    ahead = null;
    Due first = due.peek();
    if (first != null && comesBefore(first.nanos(), event)) {
      ahead = event;
      due.remove();
      Script.Cue cue = first.cue();
      if (first.nanos() + cue.everyNanos() <= cue.untilNanos()) {
        due.add(new Due(first.nanos() + cue.everyNanos(), first.order(), cue));
      }
      event = new Event(first.nanos(), cue.message().make(first.nanos(), frames));
      if (!fitsALog.test(event.input())) {
        handWritten.add(content(event.input()));
      }
    }
    if (event != null) {
      frames.see(event.input());
    }
    return event;
  }

  @Override
  public boolean isHandWritten(Input input) {
    return !handWritten.isEmpty() && handWritten.contains(content(input));
  }

  /** A delta that repeats has a new frame number each time, and memory has to stay flat. */
  private static Object content(Input input) {
    return input instanceof Input.ObjectDelta delta ? delta.attributes() : input;
  }

  /** Nothing is put inside a recorded frame. */
  private boolean comesBefore(long nanos, @Nullable Event logged) {
    if (logged == null) {
      return nanos <= ending().nanos();
    }
    return logged.before() == null
        && (nanos < logged.nanos() || (nanos == logged.nanos() && delayed.test(logged)));
  }
}
