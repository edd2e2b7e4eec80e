package hafensim.internal.replay.scenario.check;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.recorder.yaml.Misplaced;
import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Listener;
import hafensim.internal.replay.scenario.GoldenSpec;
import hafensim.internal.replay.scenario.golden.Golden;
import hafensim.internal.replay.scenario.golden.GoldenRecorder;
import hafensim.internal.replay.scenario.golden.Mismatch;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.view.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares a replay with its scenario's golden, or rewrites the golden. */
final class GoldenCheck implements Listener {
  private static final int MAX_CHARACTERS = 50_000_000;

  final GoldenSpec spec;
  private final Path own;
  private final Path file;
  private final String naming;
  private final GoldenRecorder recorder;
  private @Nullable Golden recorded;

  /** A client is held to its own golden if it has one, and else to the one that all share. */
  GoldenCheck(GoldenSpec spec, Target target) {
    this.own = target.ownGolden(spec.file());
    this.file = Files.exists(own) ? own : spec.file();
    this.naming = target.naming();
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

  Set<Field> unknown() {
    return recorder.unknown();
  }

  private boolean ofUnknown(Mismatch mismatch) {
    return unknown().stream().anyMatch(field -> field.toString().equals(mismatch.field()));
  }

  private Golden actual() {
    if (recorded == null) {
      recorded = recorder.finish();
    }
    return recorded;
  }

  /** Whether it differs in an interval that had ended before a time. */
  boolean differsBy(long nanos) {
    return Files.exists(file) && mismatches().stream().anyMatch(each -> each.nanos() < nanos);
  }

  private List<Mismatch> mismatches() {
    Golden kept =
        Golden.parse(
            Inputs.readText(file, MAX_CHARACTERS),
            (line, why) ->
                new Place(file, line, 1)
                    .error(why + "; restore the file, or write it again with --update"));
    return kept.compare(actual(), spec.tolerances());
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
    List<Mismatch> found = mismatches();
    if (found.isEmpty()) {
      return new Verdict(Verdict.Status.PASSED, spec.place(), title(), "", List.of());
    }
    if (found.stream().allMatch(this::ofUnknown)) {
      throw new BadInput(
          found.get(0).field()
              + " is unknown in this replay, so it cannot be compared with the golden; add"
              + " `resources:`");
    }
    List<String> details = new ArrayList<>(found.stream().skip(1).map(Mismatch::text).toList());
    details.add(evidence.command(found.get(0).nanos()));
    details.addAll(evidence.debugging(actual().lastFrameBy(found.get(0).nanos())));
    details.add(
        "that frame ends the interval; `hafensim replay "
            + evidence.path()
            + " --fields FIELD` shows each frame");
    details.add(
        "if you want this change, accept it with `hafensim check --update "
            + evidence.path()
            + naming
            + "`");
    return new Verdict(Verdict.Status.FAILED, spec.place(), title(), found.get(0).text(), details);
  }

  /**
   * Adds what changed to the notes. A golden that still matches is left as it is, and so is one
   * that may have seen more than this replay did.
   *
   * @param cut whether the log stops before its session did
   */
  Verdict update(List<Path> inputs, boolean cut, List<String> notes) {
    List<String> changes = List.of("it is new");
    try {
      if (Files.exists(file)) {
        List<Mismatch> found = mismatches();
        requireNothingLost(found, cut);
        changes = found.stream().map(Mismatch::text).toList();
      }
    } catch (Misplaced unreadable) {
      changes = List.of("the old one could not be read");
    }
    if (!changes.isEmpty()) {
      WholeFile.writeDerived(own, inputs, actual().toString());
      notes.add("wrote " + own.getFileName() + ":");
      changes.forEach(change -> notes.add("  " + change));
    }
    return new Verdict(Verdict.Status.PASSED, spec.place(), title(), "", List.of());
  }

  private void requireNothingLost(List<Mismatch> found, boolean cut) {
    for (Mismatch mismatch : found) {
      if (cut || ofUnknown(mismatch)) {
        throw new BadInput(
            file.getFileName()
                + " differs, and was left as it is, since "
                + (cut ? "the log is cut short" : mismatch.field() + " is unknown in this replay")
                + "; to write it anyway, delete it first");
      }
    }
  }
}
