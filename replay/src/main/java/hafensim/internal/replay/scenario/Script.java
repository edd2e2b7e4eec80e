package hafensim.internal.replay.scenario;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.log.Detail;
import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.ListLog;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.Until;
import hafensim.internal.replay.engine.Opener;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A scenario's session. It starts from a log, if there is one, removes the dropped messages, and
 * merges in the delayed and given ones.
 *
 * @param loads those that are slow or fail, by the resource's name
 * @param endNanos null for the end of the log
 */
record Script(
    @Nullable Opener log,
    List<Cue> cues,
    List<Changes.Change> changes,
    Map<String, Load> loads,
    @Nullable Long endNanos) {
  /** Makes a given message, when its time comes. */
  interface Message {
    Input make(long nanos, ServerFrames frames);
  }

  /** A message that comes at a time, and again every so often up to another. */
  record Cue(long nanos, long everyNanos, long untilNanos, Message message) {
    static Cue once(long nanos, Input input) {
      return new Cue(nanos, 1, nanos, (time, frames) -> input);
    }
  }

  /** The changes act on the log's messages, or with no log on those that are given. */
  Log play(Detail detail) {
    Changes changed = new Changes(changes);
    Log played;
    if (log == null) {
      Log empty = new ListLog(List.of(), requireNonNull(endNanos));
      played = changed.on(new ScriptedLog(empty, cues, event -> false));
    } else {
      Edit edit = endNanos == null ? changed : new Until(endNanos, this::ending).then(changed);
      played = new ScriptedLog(edit.on(log.open(detail)), cues, changed::delayed);
    }
    return loads.isEmpty()
        ? played
        : new Loads((name, nanos) -> loads.getOrDefault(name, Load.USUAL)).on(played);
  }

  private Ending ending(Ending logged) {
    long end = requireNonNull(endNanos);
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
}
