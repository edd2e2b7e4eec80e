package hafensim.internal.replay.analysis.bench;

import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.log.Until;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.sim.input.Input;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The first part of a session, as a log of its own.
 *
 * @param nanos its length, which is less than was asked for if the session is shorter
 * @param objects the most that it has at one time
 */
record Stretch(Path file, long nanos, int objects) {
  /** An object that comes while there are already that many is left out, for good. */
  static Stretch of(Path session, long untilNanos, int mostObjects) throws IOException {
    Path file = session.resolveSibling("first-" + untilNanos + "-" + mostObjects + ".hlog");
    Crowd crowd = new Crowd(mostObjects);
    try (Log cut =
        new Until(untilNanos)
            .then(Edit.keeping(event -> crowd.admits(event.input())))
            .on(Logs.open(session, Logs.Options.DEFAULT))) {
      WholeFile.write(file, List.of(), out -> LogWriter.copy(cut, out));
      return new Stretch(file, cut.ending().nanos(), crowd.mostAtOnce);
    }
  }

  private static final class Crowd {
    private final int limit;
    private final Set<Long> present = new HashSet<>();
    private final Set<Long> refused = new HashSet<>();
    int mostAtOnce;

    Crowd(int limit) {
      this.limit = limit;
    }

    boolean admits(Input input) {
      if (input instanceof Input.ObjectRemoval removal) {
        return present.remove(removal.id());
      } else if (!(input instanceof Input.OfObject object) || present.contains(object.id())) {
        return true;
      } else if (present.size() == limit || refused.contains(object.id())) {
        refused.add(object.id());
        return false;
      } else {
        present.add(object.id());
        mostAtOnce = Math.max(mostAtOnce, present.size());
        return true;
      }
    }
  }
}
