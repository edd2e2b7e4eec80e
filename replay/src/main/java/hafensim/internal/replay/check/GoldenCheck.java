package hafensim.internal.replay.check;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.replay.golden.Golden;
import hafensim.internal.replay.golden.GoldenRecorder;
import hafensim.internal.replay.golden.Mismatch;
import hafensim.internal.replay.run.Frame;
import hafensim.internal.replay.run.Listener;
import hafensim.internal.replay.scenario.GoldenSpec;
import hafensim.internal.replay.scenario.Misplaced;
import hafensim.internal.replay.scenario.Place;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Compares a replay with its scenario's golden, or rewrites the golden. */
final class GoldenCheck implements Listener {
  private static final int MAX_CHARACTERS = 50_000_000;

  private final GoldenSpec spec;
  private final Path own;
  private final Path file;
  private final String naming;
  private final GoldenRecorder recorder;

  /** A client is held to its own golden if it has one, and else to the one that all share. */
  GoldenCheck(GoldenSpec spec, Target target) {
    this.own = target.ownGolden(spec.file());
    this.file = Files.exists(own) ? own : spec.file();
    this.naming = target.name().equals(Target.USUAL_NAME) ? "" : " --client-name " + target.name();
    this.spec = spec;
    this.recorder =
        new GoldenRecorder(spec.fields(), spec.everyNanos(), spec.tolerances().keySet());
  }

  @Override
  public void frame(Frame frame) {
    recorder.frame(frame);
  }

  String title() {
    return "golden " + file.getFileName();
  }

  private List<Mismatch> mismatches(Golden actual) {
    Golden kept =
        Golden.parse(
            Inputs.readText(file, MAX_CHARACTERS),
            (line, why) ->
                new Place(file, line, 1)
                    .error(why + "; restore the file, or write it again with --update"));
    return kept.compare(actual, spec.tolerances());
  }

  Verdict compare(Evidence evidence) {
    if (!Files.exists(file)) {
      return new Verdict(
          Verdict.Status.FAILED,
          spec.place(),
          title(),
          "the golden is missing; write it with `hafensim check --update "
              + evidence.path()
              + naming
              + "`, then review it",
          List.of());
    }
    List<Mismatch> found = mismatches(recorder.finish());
    if (found.isEmpty()) {
      return new Verdict(Verdict.Status.PASSED, spec.place(), title(), "", List.of());
    }
    List<String> details = new ArrayList<>(found.stream().skip(1).map(Mismatch::text).toList());
    details.add(evidence.command(found.get(0).nanos()));
    details.add(
        "that frame ends the interval; `hafensim replay "
            + evidence.path()
            + " --fields FIELD` shows each frame");
    details.add(
        "if the change is meant, accept it with `hafensim check --update "
            + evidence.path()
            + naming
            + "`");
    return new Verdict(Verdict.Status.FAILED, spec.place(), title(), found.get(0).text(), details);
  }

  /** Adds what changed to the notes. A golden that still matches is left as it is. */
  Verdict update(List<Path> inputs, List<String> notes) {
    Golden actual = recorder.finish();
    List<String> changes;
    try {
      changes =
          Files.exists(file)
              ? mismatches(actual).stream().map(Mismatch::text).toList()
              : List.of("it is new");
    } catch (Misplaced unreadable) {
      changes = List.of("the old one could not be read");
    }
    if (!changes.isEmpty()) {
      WholeFile.writeText(own, inputs, actual.toString());
      notes.add("wrote " + own.getFileName() + ":");
      changes.forEach(change -> notes.add("  " + change));
    }
    return new Verdict(Verdict.Status.PASSED, spec.place(), title(), "", List.of());
  }
}
