package hafensim.internal.replay.cli;

import java.io.OutputStream;
import java.nio.file.Path;

/** Runs the usual commands once, so that the launcher's class-data archive has their classes. */
public final class WarmUp {
  private WarmUp() {}

  /** Takes the project's folder, and a scratch folder. */
  public static void main(String[] arguments) {
    Path root = Path.of(arguments[0]);
    String recording = root.resolve("fixtures/cases/mixed-1/session.rec").toString();
    String resources = root.resolve("fixtures/resources").toString();
    String log = Path.of(arguments[1], "warm-up.hlog").toString();
    run("import", recording, "--resources", resources, "-o", log);
    run("replay", log, "--set", "smoke=off@1s", "--stall", "1s@2s", "--fps", "10");
    run("replay", log, "--every", "600", "--fields", "*", "--fps", "10");
    run("replay", log, "--fps", "10");
    run("replay", log, "--fps", "10", "--only", "clock");
    run("explain", log, "--fps", "10");

    run("state", log, "--at", "10s", "--format", "jsonl");
    run("state", log, "--at", "10s");
    run("info", log);
    run("check", root.resolve("scenarios").toString(), "--filter", "smoke");
    run("--help");
  }

  private static void run(String... arguments) {
    Main.run(arguments, OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
  }
}
