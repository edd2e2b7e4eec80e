package hafensim.internal.replay.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Writes the archive's completion script, for bash and zsh, from the commands as declared. */
public final class Completion {
  private Completion() {}

  /** Takes the file to write. */
  public static void main(String[] arguments) throws IOException {
    CommandLine line = Parsers.whole();
    Files.writeString(Path.of(arguments[0]), AutoComplete.bash("hafensim", line));
  }
}
