package hafensim.internal.replay.analysis.report;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.output.trace.Format;
import hafensim.internal.replay.output.trace.Snapshot;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Tests that drive a page. They share one Chromium, which JUnit closes after the last test. */
abstract class InBrowser {
  /** The light theme's colours, from page.css. */
  static final int RUN_A = 0x0b62b8;

  static final int FAULT = 0xc01830;

  Browser browser;

  /** Each test asks, so that each is counted as skipped. */
  @RegisterExtension
  final BeforeEachCallback start =
      context ->
          browser =
              context
                  // Maven runs each class under a root of its own.
                  .getStore(
                      ExtensionContext.StoreScope.LAUNCHER_SESSION,
                      ExtensionContext.Namespace.GLOBAL)
                  .getOrComputeIfAbsent(Browser.class, key -> Browser.start(), Browser.class);

  @AfterEach
  void nothingWasLoggedOrRequested() {
    if (browser != null) {
      browser.reset();
      browser.assertQuiet();
    }
  }

  static Path write(Path file, String text) {
    try {
      return Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes that page, unless an earlier test has. */
  static Path page(Path file, Object... arguments) {
    if (!Files.exists(file)) {
      Run.of("report", List.of(arguments), "--resources", Run.RESOURCES, "-o", file).ok();
    }
    return file;
  }

  /** What {@code state} prints at each of these milliseconds, from one replay and not one each. */
  static List<String> states(Path session, Table table, List<Long> millis) {
    Format format = table == null ? Format.TEXT : Format.CSV;
    List<Snapshot> all =
        millis.stream()
            .map(time -> new Snapshot(time * 1_000_000, table, format, 0, Schema.MODEL))
            .toList();
    Scenario.sourceOf(session, new Logs.Options(List.of(Run.RESOURCES), true, false), Inputs::open)
        .replay(Frame.END, frame -> all.forEach(snapshot -> snapshot.frame(frame)));
    return all.stream().map(Snapshot::text).toList();
  }
}
