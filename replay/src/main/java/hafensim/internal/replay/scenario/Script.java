package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A scenario's session: a log or none, less what is dropped, with what is delayed or given merged
 * in.
 *
 * @param loads those that are slow or fail, by the resource's name
 * @param endNanos null for the end of the log
 */
record Script(
    @Nullable Supplier<Log> log,
    List<Cue> cues,
    List<Edit> edits,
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

  /**
   * Drops or delays some of the log's messages, or with no log some of those that are given.
   *
   * @param attributes a delta that has one of these goes whole, as its datagram would
   * @param gob null for any
   * @param byNanos null to drop them
   */
  record Edit(
      Place place,
      Set<InputKind> kinds,
      Set<Attribute.Kind> attributes,
      @Nullable Long gob,
      Window window,
      @Nullable Long byNanos) {
    boolean matches(Event event) {
      return window.contains(event.nanos())
          && (kinds.contains(event.input().kind())
              || (event.input() instanceof Input.ObjectDelta delta
                  && delta.attributes().stream()
                      .anyMatch(each -> attributes.contains(each.kind()))))
          && (gob == null
              || (event.input() instanceof Input.OfObject object && object.id() == gob));
    }
  }

  Log play() {
    Log scripted = new ScriptedLog(this, log == null ? null : log.get());
    return loads.isEmpty() ? scripted : new WithLoads(scripted, loads);
  }
}
