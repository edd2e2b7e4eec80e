package hafensim.internal.recorder.resource;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import hafensim.internal.sim.input.Bytes;
import java.util.regex.Pattern;

/**
 * Detects a resource name that points to another folder or host. A whole client appends a name to
 * its own folder and to the game's address without checking it, and runs the code that it finds
 * there.
 */
public final class Addresses {
  private static final Pattern AS_A_NAME = Pattern.compile("^/|[:\\\\]|(^|/)\\.\\./");

  /** Each is long enough that numbers hardly ever spell it. */
  private static final Pattern AMONG_BYTES =
      Pattern.compile(
          String.join(
              "|",
              "\\.\\.[/\\\\][^\\x00]*?\\.\\.[/\\\\]",
              "(?i:file|jar|https?|ftp):",
              "//[^/\\x00]*[\\w.:\\]-]{4}/",
              "\\\\[\\w .$-]{5,}+\\\\"));

  private Addresses() {}

  public static boolean isOne(String name) {
    return AS_A_NAME.matcher(name).find();
  }

  /** For data that may have names anywhere in it. */
  public static boolean areIn(Bytes data) {
    return AMONG_BYTES.matcher(new String(data.toArray(), ISO_8859_1)).find();
  }
}
