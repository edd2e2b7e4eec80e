package hafensim.internal.replay.analysis.explain;

import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.recorder.log.privacy.PrivacyFilter;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.scenario.ScenarioWriter;
import java.nio.file.Path;
import java.util.List;

/**
 * Writes a failing scenario for each fault that a fix could cure, and beside them the log that they
 * replay.
 */
public final class Reproductions {
  private Reproductions() {}

  /**
   * Gives the scenarios' files. The log holds nothing private, even if the session came from a
   * recording.
   */
  public static List<Path> write(List<Finding> findings, Path input, Source source, Path folder) {
    List<Finding> faults = findings.stream().filter(Reproductions::testable).toList();
    if (faults.isEmpty()) {
      return List.of();
    }
    WholeFile.makeFolder(folder);
    String stem = String.valueOf(input.getFileName()).replaceFirst("(?s)(.)\\..*", "$1");
    Path log = folder.resolve(stem + ".hlog");
    if (!log.toAbsolutePath().normalize().equals(input.toAbsolutePath().normalize())) {
      log =
          WholeFile.add(
              log,
              out -> {
                try (Log read = PrivacyFilter.shareable(source.open())) {
                  return LogWriter.copy(read, out);
                }
              });
    }
    String name = String.valueOf(log.getFileName());
    return faults.stream()
        .map(
            fault ->
                WholeFile.addText(
                    folder.resolve(fault.kind() + ".yaml"),
                    scenario(fault, name, source.conditions())))
        .distinct()
        .toList();
  }

  /** Whether it has a check that fails now, and that a fixed client could pass. */
  public static boolean testable(Finding finding) {
    return !finding.worst().grade().check().isEmpty();
  }

  private static String scenario(Finding fault, String log, Conditions conditions) {
    ScenarioWriter text =
        new ScenarioWriter().put("name", fault.kind() + " does not happen").put("log", log);
    if (conditions.edited()) {
      // The log has the changes, and this keeps a live one a what-if.
      text.items("given", List.of());
    }
    return text.put(conditions).items("expect", List.of(fault.worst().grade().check())).toString();
  }
}
