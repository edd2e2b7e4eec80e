package hafensim.internal.replay.cli;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.replay.analysis.explain.CauseFinder;
import hafensim.internal.replay.analysis.explain.Diagnosis;
import hafensim.internal.replay.analysis.explain.Explanation;
import hafensim.internal.replay.analysis.explain.Finding;
import hafensim.internal.replay.analysis.explain.Kind;
import hafensim.internal.replay.analysis.explain.Reproductions;
import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.engine.Conclusion;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.scenario.check.AcceptedSkips;
import hafensim.internal.replay.scenario.check.Target;
import hafensim.internal.replay.scenario.shrink.Excerpts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Say what went wrong in a session, when, and why. It exits 1 if it finds a fault.",
    sortOptions = false)
final class ExplainCommand extends VerdictTask {
  @Parameters(paramLabel = "LOG", description = ReadOptions.LOG)
  Path file;

  @Option(names = "--format", paramLabel = "text|json", description = "Default: text.")
  String format = "text";

  @Option(
      names = "--scenario",
      paramLabel = "DIR",
      description =
          "Write a failing scenario here for each fault that a client could fix, with the log that"
              + " it needs.")
  @Nullable Path folder;

  @Mixin SessionOptions session;

  private String inexact = "";

  @Override
  boolean printsData() {
    return !format.equals("text");
  }

  @Override
  String footnote() {
    return inexact;
  }

  @Override
  Conclusion judge(Console console) throws IOException {
    boolean json = Suggestions.choose("format", format, List.of("text", "json")).equals("json");
    if (folder != null) {
      Inputs.requireRereadable(file, "--scenario");
    }
    ClientBuild client = session.engine.build();
    Source alone = session.source(file, null, console);
    Source source = alone.through(client);
    Diagnosis diagnosis = new Diagnosis(source.conditions());
    Outcome outcome = source.replay(Frame.END, diagnosis);
    Explanation explanation =
        new Explanation(
            CauseFinder.explain(diagnosis.finish(outcome), source),
            session.words(file),
            outcome,
            diagnosis.gaps(outcome));
    if (json) {
      explanation.writeJson(console.out());
    } else {
      console.out().write(explanation.text());
      inexact = explanation.inexact();
    }
    console.describeValues(outcome, Diagnosis.FIELDS);
    // A crash is among the findings, with its stack.
    console.offerDebugging(outcome);
    if (folder != null && !outcome.ending().damaged()) {
      Excerpts excerpts =
          new Excerpts(new Target(client, Target.USUAL_NAME, AcceptedSkips.NONE), console::say);
      Reproductions.write(
              explanation.findings(),
              file,
              source,
              folder,
              (to, name, check) -> excerpts.ifALogFallsShort(alone, to, name, check))
          .forEach(written -> console.say("wrote " + written));
      explanation.findings().stream()
          .filter(finding -> finding.fault() && !Reproductions.testable(finding))
          .map(Finding::kind)
          .distinct()
          .forEach(
              kind ->
                  console.say(
                      "wrote no scenario for "
                          + kind
                          + (kind == Kind.CLIENT_CRASH
                              ? " where this build does not reproduce it"
                              : ": it lies in the input, so no fix of the client could pass one")));
    }
    return explanation.conclusion();
  }
}
