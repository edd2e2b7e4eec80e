package hafensim.internal.replay.scenario.check;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.scenario.Check;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Watches a {@code crash} check. A scenario that has none is treated as if it had {@code crash:
 * false}.
 */
record CrashMonitor(Check.Crash claim, Evidence evidence) implements Monitor {
  static boolean expects(Check.Crash claim, Outcome.Crash crash) {
    return claim.expected()
        && crash.what().contains(claim.text())
        && claim.window().contains(crash.nanos());
  }

  @Override
  public void frame(Frame frame) {}

  @Override
  public @Nullable Breach finish(Outcome outcome) {
    Outcome.Crash crash = outcome.crash();
    if (crash == null) {
      return claim.expected()
          ? new Breach("no crash", Frame.END, "the client does not crash", List.of())
          : null;
    }
    if (expects(claim, crash)) {
      return null;
    }
    List<String> details = new ArrayList<>(crash.stack());

    if (outcome.reproducesACrash()) {
      details.add("the log's live client crashed alike");
    }
    details.addAll(evidence.of(crash));
    if (outcome.frames() > 0) {
      details.add(evidence.command(outcome.lastFrameNanos()));
    } else {
      details.add("no frame had run; see its messages with: hafensim cat " + evidence.file());
    }
    details.addAll(evidence.debugging(outcome.frames() + 1));
    // The times and ids in a reason are no part of what went wrong.
    return new Breach(
        crash.what().replaceAll("[0-9.]+s\\b|object [0-9]+|[0-9]{3,}", "N")
            + crash.methods().stream().limit(1).map(method -> " in " + method).collect(joining()),
        crash.nanos(),
        crash.toString(),
        details);
  }

  @Override
  public List<Check.Condition> conditions() {
    return List.of();
  }
}
