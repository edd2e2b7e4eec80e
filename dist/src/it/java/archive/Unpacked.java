package archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The archive, unpacked. */
record Unpacked(Path folder) {
  static final Path ROOT = Path.of(System.getProperty("hafensim.root"));
  static final String RELEASE = System.getProperty("hafensim.release");

  record Ran(int status, String out, String err) {
    /** The output of a script that must pass quietly. */
    String ok() {
      assertThat(err).isEmpty();
      assertThat(status).as(out).isZero();
      return out;
    }
  }

  static Unpacked in(Path place) throws IOException {
    Files.createDirectory(place);
    Path zip = ROOT.resolve("dist/target/hafensim-" + RELEASE + ".zip");
    run(place, List.of("unzip", "-q", zip.toString())).ok();
    return new Unpacked(place.resolve("hafensim-" + RELEASE));
  }

  /** Runs a script in the folder. */
  Ran bash(String script) throws IOException {
    return run(folder, List.of("bash", "-ec", script));
  }

  private static Ran run(Path place, List<String> command) throws IOException {
    Path err = Files.createTempFile(place.getParent(), "err", null);
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(place.toFile()).redirectError(err.toFile());
    builder.environment().keySet().removeIf(name -> name.matches(".*JAVA.*|GITHUB_ACTIONS"));
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    Process process = builder.start();
    process.getOutputStream().close();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Ran(process.onExit().join().exitValue(), out, Files.readString(err));
  }
}
