package hafensim.internal.replay.analysis.explain;

import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.recorder.log.privacy.PrivacyFilter;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.scenario.ScenarioWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Writes a failing scenario for each fault that a change to the client could fix, and the log that
 * those scenarios replay.
 */
public final class Reproductions {
  private Reproductions() {}

  /** Writes a fault's scenario if that needs more than a log can hold, and gives its file. */
  public interface Excerpt {
    Optional<Path> write(Path file, String name, Map<String, String> check);
  }

  /**
   * Gives the scenarios' files. The log holds nothing private, even if the session came from a
   * recording.
   */
  public static List<Path> write(
      List<Finding> findings, Path input, Source source, Path folder, Excerpt excerpt) {
    List<Path> written = new ArrayList<>();
    String log = null;
    for (Finding fault : findings.stream().filter(Reproductions::testable).toList()) {
      WholeFile.makeFolder(folder);
      Path file = folder.resolve(fault.kind() + ".yaml");
      Optional<Path> own = excerpt.write(file, name(fault), fault.worst().grade().check());
      if (own.isPresent()) {
        written.add(own.get());
      } else {
        log = log == null ? writeLog(input, source, folder) : log;
        written.add(WholeFile.addText(file, scenario(fault, log, source.conditions())));
      }
    }
    return written.stream().distinct().toList();
  }

  /** Gives its name in the folder. */
  private static String writeLog(Path input, Source source, Path folder) {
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
    return String.valueOf(log.getFileName());
  }

  private static String name(Finding fault) {
    return fault.kind() + " does not happen";
  }

  /** Whether it has a check that fails now, and that a fixed client could pass. */
  public static boolean testable(Finding finding) {
    return !finding.worst().grade().check().isEmpty();
  }

  private static String scenario(Finding fault, String log, Conditions conditions) {
    ScenarioWriter text = new ScenarioWriter().put("name", name(fault)).put("log", log);
    if (conditions.edited()) {
      // The log has the changes, and this keeps a live one a what-if.
      text.items("given", List.of());
    }
    return text.put(conditions).items("expect", List.of(fault.worst().grade().check())).toString();
  }
}
