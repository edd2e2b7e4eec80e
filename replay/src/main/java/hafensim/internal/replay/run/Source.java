package hafensim.internal.replay.run;

import hafensim.internal.recorder.Log;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/**
 * A session that can be replayed any number of times.
 *
 * @param conditions those that it brings with it, as a scenario does
 * @param files those that it reads, which no output may replace
 */
public record Source(Supplier<Log> opener, Conditions conditions, List<Path> files) {
  public Log open() {
    return opener.get();
  }

  public Source with(Conditions more) {
    return new Source(opener, conditions.with(more), files);
  }

  /** Shows its frames up to and including a time. */
  public Outcome replay(long untilNanos, Listener listener) {
    try (Log log = open()) {
      return new Replay(log, conditions).run(untilNanos, listener);
    }
  }
}
