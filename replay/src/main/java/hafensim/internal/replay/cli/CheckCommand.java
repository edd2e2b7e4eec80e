package hafensim.internal.replay.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.replay.engine.Answer;
import hafensim.internal.replay.engine.Conclusion;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.check.Annotations;
import hafensim.internal.replay.scenario.check.JUnitXml;
import hafensim.internal.replay.scenario.check.Library;
import hafensim.internal.replay.scenario.check.Listing;
import hafensim.internal.replay.scenario.check.Result;
import hafensim.internal.replay.scenario.check.ScenarioRun;
import hafensim.internal.replay.scenario.check.Summary;
import hafensim.internal.replay.scenario.check.Target;
import hafensim.internal.replay.scenario.check.Verdict;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.view.OwnField;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Run scenario files, and folders of them.", sortOptions = false)
final class CheckCommand extends VerdictTask {
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "A scenario, or a folder to search for *.yaml and *.yml.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--update",
      description = "Write the goldens that are missing or differ, and say what changed.")
  boolean update;

  @Option(
      names = "--filter",
      paramLabel = "TEXT",
      description = "Only the scenarios with this in their name or path, in any case.")
  String filter = "";

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Only part I of N parts of the files, from 1.")
  String shard = "1/1";

  @Option(
      names = "--junit",
      paramLabel = "FILE",
      description = "Also write the results as JUnit XML.")
  @Nullable Path junit;

  @Option(
      names = "--github",
      negatable = true,
      description = "Annotate failures for GitHub Actions. On when it runs there.")
  @Nullable Boolean github;

  @Option(
      names = "--bisect",
      description =
          "For git bisect run: exit 0 if all pass, 1 if one fails, 125 if --client cannot"
              + " be run or gives no answer, and 128 on any other error.")
  boolean bisect;

  @Mixin TargetOptions engine;

  @Option(
      names = "--client-name",
      paramLabel = "NAME",
      description = "The client's own goldens are SCENARIO.NAME.golden. Default: client.")
  String clientName = Target.USUAL_NAME;

  /** Whether a check failed for what the client did, and not for what it lacks. */
  private boolean clientFailed;

  @Override
  int refuse(BadInput why, Console console) {
    if (!bisect) {
      throw why;
    }
    return Bisect.refuse(why, engine.engine.client, console);
  }

  @Override
  int status(Answer answer) {
    if (!bisect || answer == Answer.FINE) {
      return answer.status();
    }
    return clientFailed ? Answer.FINDING.status() : Bisect.SKIP;
  }

  @Override
  Conclusion judge(Console console) throws IOException {
    List<Path> files = Library.find(paths);
    if (update) {
      Library.requireInside(paths, files);
    }
    if (bisect) {
      if (engine.engine.client == null || update) {
        throw new BadInput("--bisect needs --client, and does not go with --update");
      }
      // A mistake in a file would have every commit skipped.
      files.forEach(Scenario::read);
    }
    Target target = engine.target(clientName);
    if (target.client() != null) {
      // One message says that it cannot be driven, and not one for each scenario.
      target.client().probe();
    }
    boolean annotate = github != null ? github : "true".equals(System.getenv("GITHUB_ACTIONS"));
    Predicate<String> wanted =
        name -> name.toLowerCase(Locale.ROOT).contains(filter.toLowerCase(Locale.ROOT));
    List<Result> results = new ArrayList<>();
    Library.run(
        share(files),
        wanted,
        target,
        update,
        result -> {
          results.add(result);
          console.print(Listing.atOnce(result) + (annotate ? Annotations.of(result) : ""));
        });
    if (results.isEmpty() && files.stream().noneMatch(file -> ScenarioRun.isWanted(file, wanted))) {
      throw new BadInput("no scenario has '" + filter + "' in its name or path");
    }
    if (junit != null) {
      WholeFile.spareSessions(junit);
      WholeFile.writeText(junit, files, JUnitXml.of(results));
    }
    console.print(Listing.atTheEnd(results) + "\n");
    sayErrors(results, console);
    if (engine.engine.profile == null) {
      hintAtProfile(results, console);
    }
    clientFailed = results.stream().anyMatch(Result::failedOnItsMerits);
    Conclusion conclusion = Summary.of(results, target.client() != null);
    return results.isEmpty()
        ? Conclusion.of(
            false,
            conclusion.words(),
            Gaps.NONE.and("any scenario", "all are in other shards than " + shard))
        : conclusion;
  }

  /** One mistake, as in a profile, may stop many checks. It is said once, with their places. */
  private static void sayErrors(List<Result> results, Console console) {
    Map<List<Object>, List<Verdict>> alike =
        results.stream()
            .flatMap(result -> result.verdicts().stream())
            .filter(verdict -> verdict.status() == Verdict.Status.ERROR)
            .collect(
                groupingBy(
                    error -> List.of(error.summary(), error.details()),
                    LinkedHashMap::new,
                    toList()));
    for (List<Verdict> errors : alike.values()) {
      Verdict first = errors.get(0);
      List<String> details = new ArrayList<>(first.details());
      errors.stream().skip(1).forEach(error -> details.add("also at " + error.place()));
      console.say(first.place() + ": " + first.summary(), details);
    }
  }

  /** A profile runs code, so one that lies beside a scenario is only pointed out. */
  private void hintAtProfile(List<Result> results, Console console) {
    results.stream()
        .flatMap(result -> result.verdicts().stream())
        .filter(verdict -> verdict.bad() && verdict.summary().contains(OwnField.PREFIX))
        .flatMap(
            verdict -> Stream.iterate(verdict.place().file(), Objects::nonNull, Path::getParent))
        .map(file -> file.resolveSibling(Profile.FILE_NAME))
        .filter(Files::isRegularFile)
        .findFirst()
        .ifPresent(
            file ->
                console.say(
                    "a profile is loaded only if you name it; if you trust this one, add "
                        + (engine.engine.client == null ? "--client JAR " : "")
                        + "--profile "
                        + Plain.argument(file.toString())));
  }

  private List<Path> share(List<Path> files) {
    Matcher parts = Pattern.compile("([1-9][0-9]{0,5})/([1-9][0-9]{0,5})").matcher(shard);
    if (!parts.matches() || Integer.parseInt(parts.group(1)) > Integer.parseInt(parts.group(2))) {
      throw new BadInput("--shard " + shard + " is not I/N with I from 1 to N, such as 2/4");
    }
    int count = Integer.parseInt(parts.group(2));
    return IntStream.iterate(
            Integer.parseInt(parts.group(1)) - 1, i -> i < files.size(), i -> i + count)
        .mapToObj(files::get)
        .toList();
  }
}
