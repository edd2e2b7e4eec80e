package hafensim.internal.replay.client.host;

import hafensim.internal.sim.BadInput;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The flags that a profile and the user give to a client's JVM. It runs in a scratch folder, so
 * each path that is known to be one is made absolute.
 */
record JvmFlags(List<String> given) {
  private static final String JAVA_AGENT = "-javaagent:";

  /** In each, the first group comes before a path, and the second is the path. */
  private static final List<Pattern> PATHS =
      List.of(
          Pattern.compile("^(-javaagent:|-agentpath:)([^=]+)"),
          Pattern.compile("^(-XX:(?:HeapDumpPath|ErrorFile|LogFile|Flags)=|-Xloggc:)(.+)"),
          Pattern.compile("^(-XX:StartFlightRecording[=:](?:.*,)?filename=)([^,]+)"),
          Pattern.compile(
              "^(-Xlog:[^:]*:(?:file=)?+)(?!std(?:out|err)(?::|$)|[\"#]|[A-Za-z]:[/\\\\])([^:]+)"));

  private static final Pattern JACOCO_PATHS = Pattern.compile("^(destfile=|classdumpdir=)(.+)");

  List<String> forTheGuest() {
    return given.stream().map(JvmFlags::anchored).toList();
  }

  boolean choosesACollector() {
    return given.stream()
        .anyMatch(flag -> flag.matches("-XX:\\+Use(G1|Z|Parallel|Shenandoah|Epsilon)GC"));
  }

  boolean hasJavaAgent() {
    return given.stream().anyMatch(flag -> flag.startsWith(JAVA_AGENT));
  }

  /** Whether one of them may have results to write as the JVM ends. */
  boolean writesAtExit() {
    return given.stream()
        .anyMatch(
            flag -> flag.matches("-(javaagent|agentlib|agentpath|XX:StartFlightRecording).*"));
  }

  private static String anchored(String flag) {
    String[] jarAndOptions = flag.split("=", 2);
    String whole =
        flag.startsWith(JAVA_AGENT) && isJacoco(jarAndOptions[0].substring(JAVA_AGENT.length()))
            ? jarAndOptions[0]
                + "="
                + jacocoOptions(jarAndOptions.length > 1 ? jarAndOptions[1] : "")
            : flag;
    for (Pattern path : PATHS) {
      whole = path.matcher(whole).replaceFirst(JvmFlags::absolute);
    }
    return whole;
  }

  private static String absolute(MatchResult path) {
    return Matcher.quoteReplacement(path.group(1) + new File(path.group(2)).getAbsolutePath());
  }

  private static boolean isJacoco(String agent) {
    try (JarFile jar = new JarFile(agent)) {
      Manifest manifest = jar.getManifest();
      return manifest != null
          && String.valueOf(manifest.getMainAttributes().getValue("Premain-Class"))
              .startsWith("org.jacoco.");
    } catch (IOException e) {
      // The JVM will say what is wrong with it.
      return false;
    }
  }

  /** JaCoCo appends under a lock on the file, so guests that end together take turns. */
  private static String jacocoOptions(String given) {
    // Of two with one name, the later counts. The excluded loader holds hafensim's own classes.
    List<String> options =
        new ArrayList<>(
            List.of(
                "destfile=jacoco.exec",
                "exclclassloader=*$AppClassLoader:*.DelegatingClassLoader"));
    if (!given.isEmpty()) {
      options.addAll(List.of(given.split(",(?=[\\w-]+=)", -1)));
    }
    if (options.stream().anyMatch(option -> option.matches("append=(?!(?i)true$).*"))) {
      throw new BadInput(
          "each replay has a JVM of its own, so JaCoCo's append=false would keep only the last;"
              + " leave it out, and delete the file first");
    }
    options.replaceAll(option -> JACOCO_PATHS.matcher(option).replaceFirst(JvmFlags::absolute));
    return String.join(",", options);
  }
}
