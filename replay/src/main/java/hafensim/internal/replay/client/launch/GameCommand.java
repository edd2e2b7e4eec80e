package hafensim.internal.replay.client.launch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What starts the game, and where. Clients read files from their working folder, so a jar, or a
 * script that lies among jars, starts in its own.
 */
public record GameCommand(List<String> words, Path folder) {
  /**
   * The command that the user wrote, made ready to run.
   *
   * @param here the folder that the words were written in
   * @param chosen where to start it, if the user said
   */
  public static GameCommand of(List<String> written, Path here, @Nullable Path chosen) {
    String first = written.get(0);
    File program = in(here, first);
    boolean jar = first.matches("(?is).*\\.jar");
    Path folder = here;
    if (chosen != null) {
      folder = here.resolve(chosen);
    } else if (program.isFile() && (jar || liesAmongJars(program))) {
      folder = program.toPath().resolveSibling(".");
    }
    folder = folder.normalize();

    List<String> words = new ArrayList<>();
    if (jar) {
      words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
      words.add("-jar");
    }
    for (String word : written) {
      words.add(folder.equals(here) ? word : stillFound(word, here));
    }
    return new GameCommand(List.copyOf(words), folder);
  }

  private static File in(Path folder, String word) {
    return new File(word).isAbsolute() ? new File(word) : new File(folder.toFile(), word);
  }

  private static boolean liesAmongJars(File program) {
    String[] jars = program.getParentFile().list((unused, name) -> name.matches("(?is).*\\.jar"));
    return jars != null && jars.length > 0;
  }

  /** A bare word such as an account's name is no file, even if one happens to have that name. */
  private static String stillFound(String word, Path here) {
    File file = in(here, word);
    return word.matches("(?s).*[./\\\\].*") && file.exists() ? file.getPath() : word;
  }

  /**
   * Whether the game will run on a Java that cannot take {@code -javaagent}: the command's own, or
   * one in {@code runtime}, where brodgar's launcher has it. Its {@code release} file tells.
   */
  public boolean lacksInstrument() throws IOException {
    File javaHome = new File(in(folder, words.get(0)).getParent(), "..");
    for (File release : List.of(new File(javaHome, "release"), in(folder, "runtime/release"))) {
      if (release.isFile()) {
        try (Stream<String> lines = Files.lines(release.toPath(), ISO_8859_1)) {
          if (lines.anyMatch(
              line -> line.startsWith("MODULES=") && !line.contains("java.instrument"))) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
