package hafensim.internal.replay.scenario.check;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Listener;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.expr.Truth;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Watches a replay on behalf of one claim. */
interface Monitor extends Listener {
  /** Why a claim does not hold. The way and the time are those of a {@link Failure}. */
  record Breach(String way, long nanos, String summary, List<String> details) {
    /** Whether the claim could not be decided, for want of a value. */
    boolean unknown() {
      return way.equals(Truth.UNKNOWN.name());
    }

    static Breach unknown(String subject, Frame frame, List<String> details) {
      return new Breach(
          Truth.UNKNOWN.name(),
          frame.nanos(),
          subject + " is " + Truth.UNKNOWN + " in " + frame.where(),
          details);
    }
  }

  /** Null if the claim holds. Throws {@link BadInput} if it could never have failed. */
  @Nullable Breach finish(Outcome outcome);

  /** The expressions that it tests, which have to see every frame. */
  List<Check.Condition> conditions();

  static Monitor of(Check.Claim claim, Evidence evidence) {
    if (claim instanceof Check.At at) {
      return new AtMonitor(at, evidence);
    } else if (claim instanceof Check.Throughout throughout) {
      return new ThroughoutMonitor(throughout, evidence);
    } else if (claim instanceof Check.Response response) {
      return new ResponseMonitor(response, evidence);
    } else if (claim instanceof Check.NoLeaks) {
      return new LeakMonitor(evidence);
    }
    return new CrashMonitor((Check.Crash) claim, evidence);
  }

  /** Refuses a time that the replay never came to. */
  static void requireReached(long nanos, Outcome outcome) {
    Outcome.Crash crash = outcome.crash();
    long end = crash == null ? outcome.ending().nanos() : crash.nanos();
    if (nanos > end && nanos != Frame.END) {
      throw new BadInput(
          Times.format(nanos)
              + " is past "
              + (crash == null ? "the end" : "the client's crash")
              + " at "
              + Times.format(end)
              + ", so nothing is checked there; use an earlier time, or `end`");
    }
  }
}
