package hafensim.internal.replay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.replay.analysis.report.Page;
import hafensim.internal.replay.analysis.report.Pairing;
import hafensim.internal.replay.analysis.report.Report;
import hafensim.internal.replay.analysis.report.ReportData;
import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.engine.Conclusion;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Show a session as one HTML page, which needs no other file and no network.",
      "With a second LOG or --against, it shows two runs over each other."
    },
    sortOptions = false)
final class ReportCommand extends VerdictTask {
  @Parameters(index = "0", paramLabel = "LOG", description = ReadOptions.LOG)
  Path first;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "LOG",
      description = "Another, as run B, under the same options.")
  @Nullable Path second;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE.html",
      description = "The file to write; - is standard output.")
  Path output;

  @Option(
      names = "--against",
      paramLabel = "JAR|model",
      description = "Replay LOG through this too, as run B. Run A is --client, or else the model.")
  @Nullable String against;

  @Option(
      names = "--align",
      description = "The two logs are of one world: line them up by the server's clock.")
  boolean align;

  @Mixin SessionOptions session;

  private record Subject(Source source, String words) {}

  @Override
  boolean printsData() {
    return true;
  }

  @Override
  Conclusion judge(Console console) throws IOException {
    List<Subject> subjects = subjects(console);
    List<ReportData> reportData;
    if (output.toString().equals("-")) {
      Report report = report(subjects);
      console.out().write(Page.of(report));
      reportData = report.reportData();
    } else {
      List<Path> inputs =
          subjects.stream().flatMap(subject -> subject.source().files().stream()).toList();
      // The replays run inside, so that a bad name is refused before them.
      reportData =
          WholeFile.write(
              output,
              inputs,
              out -> {
                WholeFile.spareSessions(requireNonNull(output));
                Report made = report(subjects);
                out.write(Page.of(made).getBytes(UTF_8));
                return made.reportData();
              });
    }
    ReportData a = reportData.get(0);
    Gaps gaps = a.gaps();
    if (reportData.size() == 1) {
      console.describe(a.outcome(), a.read());
    } else {
      ReportData b = reportData.get(1);
      console.describe(a.outcome(), b.outcome(), a.read(), against != null);
      gaps = Gaps.ofBoth(gaps, b.gaps());
    }
    // The findings are the page's to tell, so only a crash changes the status.
    return Conclusion.of(false, "", gaps);
  }

  private List<Subject> subjects(Console console) {
    if (second != null && against != null) {
      throw new BadInput("report takes two files, or one file and --against, but not both");
    }
    if (align) {
      if (second == null) {
        throw new BadInput("--align takes two logs, and no --against");
      }
      List.of(first, second).forEach(file -> Inputs.requireRereadable(file, "--align"));
    }
    List<Subject> subjects = new ArrayList<>(List.of(subject(first, session, console)));
    if (second != null) {
      subjects.add(subject(second, session, console));
    } else if (against != null) {
      Inputs.requireRereadable(first, "--against");
      ClientBuild other = session.engine.reference(against);
      subjects.add(new Subject(session.source(first, other, console), session.words(first, other)));
    }
    return subjects;
  }

  private static Subject subject(Path file, SessionOptions options, Console console) {
    return new Subject(options.source(file, console), options.words(file));
  }

  private Report report(List<Subject> subjects) {
    Source a = subjects.get(0).source();
    Source b = subjects.get(subjects.size() - 1).source();
    // Two that cannot be lined up are refused before they are studied.
    Pairing pairing =
        subjects.size() == 1 ? null : align ? Pairing.aligned(a, b) : Pairing.byFrame(a, b);
    return new Report(
        subjects.stream().map(each -> ReportData.of(each.source(), each.words())).toList(),
        pairing);
  }
}
