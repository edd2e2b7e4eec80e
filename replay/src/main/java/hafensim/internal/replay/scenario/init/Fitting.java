package hafensim.internal.replay.scenario.init;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.check.Failure;
import hafensim.internal.replay.scenario.check.Result;
import hafensim.internal.replay.scenario.check.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A scenario that has been adjusted to its result on one client, with a record of each change. */
final class Fitting {
  /** Its place in the new folder. */
  final Path name;

  /** Where the client is not as the scenario expects, a line each. */
  final List<String> differences = new ArrayList<>();

  /** What the client lacks, for the checks that were left out for that. */
  final Set<String> lacks = new TreeSet<>();

  int unsupported;
  int onClient;

  /** The checks that were left out since they say little of the client. */
  int onStandIns;

  /** The bugs that the scenario knows of, and that this client has too. */
  int knownBugs;

  /** How the client crashed where the scenario expects no crash; null if it did not. */
  @Nullable String crash;

  private boolean kept;
  private boolean marked;

  /** Makes the fitting of a scenario that is left out with no replay. */
  Fitting(Path name, List<String> unmet) {
    this.name = name;
    lacks.addAll(unmet);
  }

  /** Rewrites the scenario's file, and keeps the client's golden if its replay wrote one. */
  Fitting(Path name, Result result) throws IOException {
    this.name = name;
    Path file = result.place().file();
    Scenario scenario = Scenario.read(file);
    ScenarioText text = new ScenarioText(Files.readString(file));
    boolean goldenKept = false;
    for (Verdict verdict : result.verdicts()) {
      if (isCrash(verdict)) {
        crash = verdict.summary();
        return;
      }
      Check check =
          scenario.checks().stream()
              .filter(each -> each.place().equals(verdict.place()))
              .findFirst()
              .orElse(null);
      if (check != null) {
        kept |= fit(check, verdict, text);
      } else if (scenario.golden() != null && scenario.golden().place().equals(verdict.place())) {
        goldenKept = fitGolden(verdict, result.notes(), text);

      } else if (verdict.lacks().isEmpty()) {
        drop("it cannot be run: " + verdict.summary());
        return;
      } else {
        // A crash, under conditions that this client could not be given.
        drop("it crashes, but " + verdict.summary());
        return;
      }
    }
    if (!kept) {
      text.leaveOutExpect();
    }
    kept |= goldenKept;
    Files.writeString(file, text.toString());
  }

  /** One that comes when it is expected, for another reason, is only a difference. */
  private static boolean isCrash(Verdict verdict) {
    Failure failure = verdict.failure();
    return failure != null
        && failure.check().claim() instanceof Check.Crash claim
        && failure.nanos() != Frame.END
        && !(claim.expected() && claim.window().contains(failure.nanos()));
  }

  /** Gives whether the check stays. */
  private boolean fit(Check check, Verdict verdict, ScenarioText text) {
    if (!verdict.lacks().isEmpty()) {
      text.leaveOut(check, lacking(verdict));
      return false;
    } else if (verdict.metByStandIn()) {
      text.leaveOut(check, ofStandIn());
      return false;
    }
    String title = check.written().getOrDefault("name", check.title());
    Map<String, String> known = new TreeMap<>(check.known());
    if (verdict.status() == Verdict.Status.ERROR) {
      text.leaveOut(check, "it cannot be checked on this client: " + verdict.summary());
      differs("\"" + title + "\" cannot be checked, and is left out: " + verdict.summary());
      return false;
    } else if (verdict.failure() != null) {
      known.put("client", verdict.summary());
      text.mark(check, known);
      differs("\"" + title + "\" fails: " + verdict.summary() + values(verdict));
    } else if (verdict.bad()) {
      differs(
          "\"" + title + "\" passes, though the model has a known bug: " + known.remove("client"));
      text.mark(check, known);
    } else {
      count(verdict);
    }
    return true;
  }

  private boolean fitGolden(Verdict verdict, List<String> notes, ScenarioText text) {
    if (!verdict.lacks().isEmpty()) {
      text.leaveOutGolden(lacking(verdict));
      return false;
    } else if (verdict.metByStandIn()) {
      text.leaveOutGolden(ofStandIn());
      return false;
    } else if (verdict.bad() || verdict.status() == Verdict.Status.CUT_OFF) {
      text.leaveOutGolden("it cannot be checked on this client: " + verdict.summary());
      differs("its golden cannot be checked, and is left out: " + verdict.summary());
      return false;
    }
    // An update indents what it has changed.
    notes.stream()
        .filter(note -> note.startsWith("  "))
        .forEach(change -> differences.add("its golden is not the model's: " + change.strip()));
    count(verdict);
    return true;
  }

  /** A failure starts with the value of each term, indented. */
  private static String values(Verdict verdict) {
    return verdict.details().stream()
        .takeWhile(line -> line.startsWith(" "))
        .map(line -> "; " + line.strip())
        .collect(joining());
  }

  private String lacking(Verdict verdict) {
    unsupported++;
    lacks.addAll(verdict.lacks());
    return "this client lacks " + String.join(", ", verdict.lacks());
  }

  private String ofStandIn() {
    onStandIns++;
    return "it tests hafensim's stand-in, and not this client's code";
  }

  private void count(Verdict verdict) {
    onClient += verdict.status() == Verdict.Status.PASSED ? 1 : 0;

    knownBugs += verdict.status() == Verdict.Status.KNOWN ? 1 : 0;
  }

  private void differs(String how) {
    differences.add(how);
    marked = true;
  }

  private void drop(String why) {
    differences.add("the whole scenario is left out, since " + why);
    kept = false;
  }

  boolean kept() {
    return kept;
  }

  /** Whether only a second replay can show that it now passes. */
  boolean needsProof() {
    return kept && marked;
  }

  /** Takes that second replay. */
  void prove(Result result) {
    result.verdicts().stream()
        .filter(Verdict::bad)
        .findFirst()
        .ifPresent(verdict -> drop("a second replay gave another result: " + verdict.summary()));
  }
}
