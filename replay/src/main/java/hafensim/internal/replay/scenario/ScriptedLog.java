package hafensim.internal.replay.scenario;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Plays a {@link Script}. At one instant the log's events come first, then the rest as written. */
final class ScriptedLog implements Log {
  private record Due(long nanos, long order, Script.Cue cue, boolean delayed) {}

  private final Script script;
  private final @Nullable Log log;
  private final PriorityQueue<Due> due =
      new PriorityQueue<>(Comparator.comparingLong(Due::nanos).thenComparingLong(Due::order));
  private final List<Script.Edit> unused;
  private final ServerFrames frames = new ServerFrames();
  private long order;
  private @Nullable Event ahead;
  private boolean exhausted;
  private boolean lastWasDelayed;

  ScriptedLog(Script script, @Nullable Log log) {
    this.script = script;
    this.log = log;
    this.unused = new ArrayList<>(script.edits());
    this.exhausted = log == null;
    script.cues().forEach(cue -> schedule(cue, false));
  }

  private void schedule(Script.Cue cue, boolean delayed) {
    due.add(new Due(cue.nanos(), order++, cue, delayed));
  }

  @Override
  public Header header() {
    return log == null ? Header.messagesOnly() : log.header();
  }

  @Override
  public @Nullable Event next() {
    for (Event event = merged(); event != null; event = merged()) {
      frames.see(event.input());
      if (log != null || lastWasDelayed || edit(event) != null) {
        return event;
      }
    }
    if (!unused.isEmpty()) {
      throw unused
          .get(0)
          .place()
          .error("this matches no message of the log; `hafensim cat` lists them");
    }
    return null;
  }

  private @Nullable Event merged() {
    while (ahead == null && !exhausted && log != null) {
      Event event = log.next();
      exhausted =
          event == null
              || (script.endNanos() != null
                  && event.before() == null
                  && event.nanos() > script.endNanos());
      ahead = event == null || exhausted ? null : edit(event);
    }
    Event logged = ahead;
    Due first = due.peek();
    // Nothing is put inside a recorded frame.
    if (logged != null
        && (first == null || logged.before() != null || logged.nanos() <= first.nanos())) {
      ahead = null;
      return logged;
    }
    if (first == null || (logged == null && first.nanos() > ending().nanos())) {
      return null;
    }
    due.remove();
    lastWasDelayed = first.delayed();
    Script.Cue cue = first.cue();
    if (first.nanos() + cue.everyNanos() <= cue.untilNanos()) {
      due.add(new Due(first.nanos() + cue.everyNanos(), first.order(), cue, false));
    }
    return new Event(first.nanos(), cue.message().make(first.nanos(), frames));
  }

  /** Null if it is dropped, or will come later. */
  private @Nullable Event edit(Event event) {
    for (Script.Edit edit : script.edits()) {
      if (edit.matches(event)) {
        unused.remove(edit);
        if (edit.byNanos() != null) {
          schedule(Script.Cue.once(event.nanos() + edit.byNanos(), event.input()), true);
        }
        return null;
      }
    }
    return event;
  }

  @Override
  public Ending ending() {
    if (log == null) {
      return new Ending(requireNonNull(script.endNanos()), true, LeftOut.NOTHING, List.of());
    }
    log.skipToEnd();
    Ending logged = log.ending();
    Long end = script.endNanos();
    if (end == null) {
      return logged;
    }
    List<Gap> losses = new ArrayList<>(logged.losses());
    if (end > logged.nanos() && !logged.closed()) {
      losses.add(
          Ending.cut(
              "the log stops at "
                  + Times.format(logged.nanos())
                  + " with no close, so it has no messages from there to the scenario's end at "
                  + Times.format(end)));
    }
    return new Ending(end, logged.closed() || end < logged.nanos(), logged.leftOut(), losses);
  }

  @Override
  public void close() {
    if (log != null) {
      log.close();
    }
  }
}
