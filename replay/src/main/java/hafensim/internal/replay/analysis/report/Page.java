package hafensim.internal.replay.analysis.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.output.trace.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.apache.commons.text.StringSubstitutor;

/**
 * Puts the page together. All that comes from a log is in one block of JSON, and the script shows
 * that only as text.
 */
public final class Page {
  private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/";

  /** They share one scope, and each uses only those before it. */
  private static final List<String> SCRIPTS =
      List.of(
          "text.js",
          "data.js",
          "merge.js",
          "view.js",
          "paint.js",
          "mouse.js",
          "panel.js",
          "lines.js",
          "strips.js",
          "extra.js",
          "speed.js",
          "findings.js",
          "events.js",
          "trails.js",
          "mapping.js",
          "map.js",
          "address.js",
          "about.js",
          "controls.js",
          "main.js");

  private Page() {}

  public static String of(Report report) {
    String style = read(UPLOT + "dist/uPlot.min.css") + "\n" + read("page.css");
    String library =
        "/*\nuPlot 1.6.30\n\n"
            + read(UPLOT + "LICENSE")
            + "\n*/\n"
            + read(UPLOT + "dist/uPlot.iife.min.js");
    String script =
        SCRIPTS.stream().map(Page::read).collect(joining("\n", "\"use strict\";\n", ""));
    Map<String, String> parts =
        Map.of(
            "style",
            style,
            "styleHash",
            hash(style),
            "library",
            library,
            "libraryHash",
            hash(library),
            "script",
            script,
            "scriptHash",
            hash(script),
            "data",
            data(report));
    return new StringSubstitutor(parts)
        .setDisableSubstitutionInValues(true)
        .replace(read("page.html"));
  }

  private static String data(Report report) {
    StringWriter text = new StringWriter();
    Json json = new Json(text);
    json.array(report.pageRuns(), PageRunJson::new);
    json.flush();
    // Nothing else can end a script element, or start a comment in one.
    return text.toString().replace("<", "\\u003c");
  }

  /** With the line ends that a browser gives it, since it hashes those. */
  private static String read(String name) {
    try (InputStream in = requireNonNull(Page.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** How a Content-Security-Policy names the one text that it allows. */
  private static String hash(String text) {
    try {
      return "sha256-"
          + Base64.getEncoder()
              .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
