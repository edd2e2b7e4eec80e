package hafensim.internal.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What one command line did. */
public record Run(int status, String out, String err) {
  public static final Path ROOT = Path.of(System.getProperty("hafensim.root"));
  public static final Path FIXTURES = ROOT.resolve("fixtures");
  public static final Path RESOURCES = FIXTURES.resolve("resources");

  /** Each argument is a word, or a list of words. */
  public static Run of(Object... arguments) {
    String[] words =
        Arrays.stream(arguments)
            .flatMap(each -> each instanceof List<?> list ? list.stream() : Stream.of(each))
            .map(Object::toString)
            .toArray(String[]::new);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status = Main.run(words, out, err);
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** The words of a command that hafensim printed, as a shell reads its quotes. */
  public static List<String> words(String command) {
    // In cmd.exe a backslash is no escape.
    String escape = File.separatorChar == '/' ? "\\\\(.)" : "(?!)()";
    return Pattern.compile("(?:'[^']*'|\"[^\"]*\"|" + escape + "|[^\\s'\"])+")
        .matcher(command)
        .results()
        .map(word -> word.group().replaceAll("'([^']*)'|\"([^\"]*)\"|" + escape, "$1$2$3"))
        .toList();
  }

  public static Path recording(String name) {
    return FIXTURES.resolve("cases/" + name + "/session.rec");
  }

  /** Standard output, of a run that must have succeeded. */
  public String ok() {
    assertThat(status).as(err + out).isZero();
    return out;
  }

  /** Standard error, of a run that must have been refused. */
  public String refused() {
    assertThat(status).as(err + out).isEqualTo(2);
    assertThat(err).startsWith("hafensim: ").doesNotContain("Exception", "\tat ");
    return err;
  }
}
