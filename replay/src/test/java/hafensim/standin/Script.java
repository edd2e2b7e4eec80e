package hafensim.standin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import haven.OCache;
import haven.PMessage;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** A text recording as messages for the stand-in client. */
final class Script {
  /** The type of a message that is a map fragment. */
  static final int FRAGMENT = -1;

  /** One of the two is set, or neither for the close. */
  record Line(long nanos, PMessage message, OCache.ObjDelta delta) {}

  private Script() {}

  static Iterator<Line> read(Path file) throws IOException {
    InputStream in = Files.newInputStream(file);
    Reader text =
        new InputStreamReader(
            file.toString().endsWith(".gz") ? new GZIPInputStream(in) : in, UTF_8);
    return new BufferedReader(text)
        .lines()
        .map(line -> line.split(" ", -1))
        .map(Script::line)
        .iterator();
  }

  private static Line line(String[] words) {
    long nanos = new BigDecimal(words[0]).movePointRight(9).longValue();
    return switch (words[1]) {
      case "rmsg" ->
          new Line(nanos, new PMessage(Integer.parseInt(words[2]), bytes(words[3])), null);
      case "map" ->
          new Line(nanos, new PMessage(FRAGMENT, Base64.getDecoder().decode(words[2])), null);
      case "objd" -> new Line(nanos, null, delta(words));
      default -> new Line(nanos, null, null);
    };
  }

  private static OCache.ObjDelta delta(String[] words) {
    String flags = words[2];
    boolean init = flags.contains("i");
    int bits = (flags.contains("v") ? 2 : 0) | (flags.contains("o") ? 4 : 0);
    OCache.ObjDelta delta =
        new OCache.ObjDelta(bits, Long.parseLong(words[3]), Integer.parseInt(words[4]));
    delta.initframe = init ? Integer.parseInt(words[5]) : 0;
    delta.rem = flags.contains("d");
    Stream.of(words)
        .skip(init ? 6 : 5)
        .map(word -> word.split(":", 2))
        .map(parts -> new OCache.AttrDelta(delta, Integer.parseInt(parts[0]), bytes(parts[1])))
        .forEach(delta.attrs::add);
    return delta;
  }

  private static byte[] bytes(String word) {
    return Pattern.compile("\\\\(\\\\|..)")
        .matcher(word)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    escape.group(1).equals("\\")
                        ? "\\"
                        : Character.toString(HexFormat.fromHexDigits(escape.group(1)))))
        .getBytes(ISO_8859_1);
  }
}
