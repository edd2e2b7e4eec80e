package hafensim.internal.replay.scenario.sweep;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.scenario.Load;
import hafensim.internal.replay.scenario.Loads;
import hafensim.internal.replay.scenario.StoredSession;
import hafensim.internal.sim.Times;
import java.util.Random;

/**
 * One fault that a sweep adds to a session.
 *
 * @param fromNanos the start of the span that it acts on, which takes its start in and not its end
 * @param lagNanos how late a message comes or comes again, or how long a load takes
 * @param amount the percentage of the span's deltas that it hits, or the frame rate
 */
record PlantedFault(FaultKind kind, long fromNanos, long lengthNanos, long lagNanos, int amount) {
  boolean covers(long nanos) {
    return nanos >= fromNanos && nanos < toNanos();
  }

  /** Its events have to be in the order of their times. The end moves, if one would fall off it. */
  StoredSession on(StoredSession stored, ActionTimes actionTimes, Random random) {
    Edit edit =
        kind == FaultKind.LOAD
            ? new Loads(
                (name, nanos) ->
                    covers(nanos)
                        ? new Load(actionTimes.due(nanos, nanos + lagNanos) - nanos, false)
                        : Load.USUAL)
            : new Network(this, stored.events(), actionTimes, random);
    return stored.endingAt(Frame.END).with(edit).endingNotBefore(stored.endNanos());
  }

  long toNanos() {
    return fromNanos + lengthNanos;
  }

  @Override
  public String toString() {
    String span = " in " + Times.format(fromNanos) + ".." + Times.format(toNanos());
    String share = amount + "% of the deltas" + span;
    String lag = Times.format(lagNanos);
    return kind
        + ": "
        + switch (kind) {
          case LOSS -> share + " are lost, and sent again after " + lag + " if they still matter";
          case REPEAT -> share + " come again " + lag + " later";
          case REORDER -> share + " come " + lag + " late, and others overtake them";
          case DELAY -> "the messages" + span + " come " + lag + " late";
          case BURST -> "the messages" + span + " all come at its end";
          case LOAD -> "the resources named" + span + " take " + lag + " to load";
          case RACE -> throw new IllegalStateException("a race is a list of late tasks");
          case FPS -> amount + " frames a second";
          case STALL ->
              "no frame for " + Times.format(lengthNanos) + " from " + Times.format(fromNanos);
        };
  }
}
