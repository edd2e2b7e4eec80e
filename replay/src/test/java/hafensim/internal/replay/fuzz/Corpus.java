package hafensim.internal.replay.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.replay.Run;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** The project's own samples, which every input starts from. */
final class Corpus {
  static final Logs.Options OPTIONS = new Logs.Options(List.of(Run.RESOURCES), false, true);

  /** The start of each recording. A short input is quick, and a change to it counts for more. */
  static final List<String> RECORDINGS =
      files(Run.FIXTURES, ".rec").stream()
          .map(file -> text(file).lines().limit(160).collect(joining("\n", "", "\n")))
          .toList();

  static final List<Path> SCENARIOS = files(Run.ROOT.resolve("scenarios"), ".yaml");

  private Corpus() {}

  static List<Path> files(Path folder, String suffix) {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> file.toString().endsWith(suffix)).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String text(Path file) {
    return Inputs.readText(file, Integer.MAX_VALUE);
  }

  static Log open(byte[] file, Logs.Options options) {
    return Logs.open("input", new ByteArrayInputStream(file), options);
  }

  static byte[] gzip(byte[] bytes) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (OutputStream compressor = new GZIPOutputStream(out)) {
      compressor.write(bytes);
    }
    return out.toByteArray();
  }

  /** As a recording spells bytes. */
  static String spell(byte[] bytes) {
    return HexFormat.of().withPrefix("\\").formatHex(bytes);
  }

  static byte[] unspell(String word) {
    return Pattern.compile("\\\\(\\\\|..)")
        .matcher(word)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    escape.group(1).length() == 1
                        ? "\\"
                        : Character.toString(HexFormat.fromHexDigits(escape.group(1)))))
        .getBytes(ISO_8859_1);
  }
}
