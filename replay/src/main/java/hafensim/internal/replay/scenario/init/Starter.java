package hafensim.internal.replay.scenario.init;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.replay.analysis.summary.ProbeSession;
import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.client.host.ClientEngine;
import hafensim.internal.replay.engine.SessionStart;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.replay.scenario.GoldenSpec;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.check.AcceptedSkips;
import hafensim.internal.replay.scenario.check.CheckSupport;
import hafensim.internal.replay.scenario.check.Library;
import hafensim.internal.replay.scenario.check.Result;
import hafensim.internal.replay.scenario.check.ScenarioRun;
import hafensim.internal.replay.scenario.check.Target;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.view.Provenance;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;

/**
 * Writes a folder on which {@code check} passes for one client, and reports the changes that were
 * needed.
 */
public final class Starter {
  /** Hears of each scenario that has been tried. */
  public interface Progress {
    void tried(int done, int all);
  }

  /** A golden of a whole sky, for a change that no rule's scenario looks for. */
  private static final Path BASELINE = Path.of(Bundle.SCENARIOS, "baseline.yaml");

  private static final Path BASELINE_LOG = Path.of("fixtures", "cases", "sky", "session.rec");
  private static final Path BASELINE_RESOURCES = Path.of("fixtures", "resources");

  private final Bundle bundle;
  private final ClientBuild client;
  private final Path folder;
  private final Target target;

  public Starter(Bundle bundle, ClientBuild client, Path folder) {
    this.bundle = bundle;
    this.client = client;
    this.folder = folder;
    this.target = new Target(client, Target.USUAL_NAME, AcceptedSkips.NONE);
  }

  /**
   * Gives the account for the user. Throws {@link BadInput} or {@link BrokenBuild} with nothing
   * written.
   */
  public String write(Progress progress) {
    try (NewFolder made = new NewFolder(folder)) {
      Provenance idle;
      try (ClientEngine engine = client.start(List.of(), SessionStart.USUAL)) {
        idle = engine.provenance();
        Optional<String> failure = ProbeSession.run(engine);
        if (failure.isPresent()) {
          throw new BrokenBuild(
              List.of(failure.get(), "see it: hafensim doctor" + client.options()));
        }
      }
      Bundle scratch = new Bundle(made.scratch());
      fill(scratch.root());
      List<Fitting> fittings = fit(scratch, idle, progress);
      Review review =
          new Review(fittings, text -> text.replace(scratch.root() + File.separator, ""));
      requireNoCrash(fittings);
      review.requireAPass();
      for (Fitting fitting : fittings.stream().filter(Fitting::kept).toList()) {
        scratch.copy(fitting.name, made.content());
        GoldenSpec golden = Scenario.read(scratch.root().resolve(fitting.name)).golden();
        if (golden != null) {
          scratch.copyFile(
              scratch.root().relativize(target.ownGolden(golden.file())), made.content());
        }
      }
      CiJob job = new CiJob(folder, client.classpath(), bundle.root());
      put(made, Profile.FILE_NAME, StarterProfile.of(client, folder));
      put(made, Review.FILE_NAME, review.page());
      put(made, CiJob.FILE_NAME, job.text());
      put(made, ".gitattributes", "* text=auto eol=lf\nfixtures/** -text\n");
      made.publish();
      return review.account(folder) + "\n" + nextSteps(job) + examples(fittings);
    } catch (IOException e) {
      throw new BadInput("cannot write " + folder + ": " + Inputs.reason(e), e);
    }
  }

  private void requireNoCrash(List<Fitting> fittings) {
    List<String> lines = new ArrayList<>();
    for (Fitting fitting : fittings) {
      if (fitting.crash != null) {
        Path shown = fitting.name.equals(BASELINE) ? BASELINE_LOG : fitting.name;
        lines.add(bundle.root().resolve(shown) + ": " + fitting.crash);
      }
    }
    if (!lines.isEmpty()) {
      lines.add("see one: hafensim replay FILE" + client.options());
      throw new BrokenBuild(lines);
    }
  }

  private void fill(Path scratch) throws IOException {
    for (Path name : bundle.scenarios()) {
      bundle.copy(name, scratch);
    }
    bundle.copyFile(BASELINE_LOG, scratch);
    bundle.copyFile(BASELINE_RESOURCES, scratch);
    Path baseline =
        Files.writeString(scratch.resolve(BASELINE), Templates.fill("baseline.yaml", Map.of()));
    // The model's golden is the one that the client's is then held against.
    ScenarioRun.run(baseline, name -> true, Target.MODEL, true);
  }

  private List<Fitting> fit(Bundle scratch, Provenance idle, Progress progress) {
    Map<Path, Fitting> fittings = new TreeMap<>();
    List<Path> runnable = new ArrayList<>();
    List<Path> names = scratch.scenarios();
    for (Path name : names) {
      Path file = scratch.root().resolve(name);
      List<String> unmet =
          CheckSupport.lackedByEveryCheck(
              Scenario.read(file), idle, client.profile().settings().keySet());
      if (unmet.isEmpty()) {
        runnable.add(file);
      } else {
        fittings.put(file, new Fitting(name, unmet));
      }
    }
    int unrun = fittings.size();
    progress.tried(0, runnable.size());
    Library.run(
        runnable,
        name -> true,
        target,
        true,
        result -> {
          Path file = result.place().file();
          fittings.put(file, fitting(scratch.root().relativize(file), result));
          progress.tried(fittings.size() - unrun, runnable.size());
        });
    Library.run(
        runnable.stream().filter(file -> requireNonNull(fittings.get(file)).needsProof()).toList(),
        name -> true,
        target,
        false,
        result -> requireNonNull(fittings.get(result.place().file())).prove(result));
    return names.stream()
        .map(name -> requireNonNull(fittings.get(scratch.root().resolve(name))))
        .toList();
  }

  private static Fitting fitting(Path name, Result result) {
    try {
      return new Fitting(name, result);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void put(NewFolder made, String name, String text) throws IOException {
    FileUtils.writeStringToFile(made.content().resolve(name).toFile(), text, UTF_8);
  }

  private String nextSteps(CiJob job) {
    return "Run them: hafensim check "
        + Plain.argument(folder.toString())
        + " --client "
        + Plain.argument(client.classpath())
        + " --profile "
        + Plain.argument(folder.resolve(Profile.FILE_NAME).toString())
        + "\nIn CI:    move "
        + Plain.line(folder.resolve(CiJob.FILE_NAME).toString())
        + " into your repository's .github/workflows\n"
        + job.wants().stream()
            .map(want -> "          " + Plain.line(want) + "\n")
            .collect(joining());
  }

  private String examples(List<Fitting> fittings) {
    String kept =
        fittings.stream()
            .filter(each -> each.kept() && each.name.startsWith(Bundle.EXAMPLES))
            .map(each -> String.valueOf(each.name.getFileName()))
            .collect(joining(", "));
    return kept.isEmpty()
        ? ""
        : "To write your own, copy one from "
            + Plain.line(folder.resolve(Bundle.EXAMPLES).toString())
            + ": "
            + kept
            + "\n";
  }
}
