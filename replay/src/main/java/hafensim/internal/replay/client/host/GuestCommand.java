package hafensim.internal.replay.client.host;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.io.AgentJar;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.Exit;
import hafensim.internal.replay.client.guest.Guest;
import hafensim.internal.replay.client.guest.boot.LatePatches;
import hafensim.internal.sim.Engine;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The command line and the environment of a {@link GuestProcess}. */
final class GuestCommand {
  /**
   * A class of each jar that the guest needs. Under a test runner, no property is sure to list
   * them.
   */
  private static final List<String> NEEDED =
      List.of(
          Guest.class.getName(),
          Peek.class.getName(),
          Engine.class.getName(),
          "com.fasterxml.jackson.core.io.NumberOutput",
          "com.google.protobuf.MessageLite",
          "org.apache.commons.io.IOUtils",
          "org.apache.commons.lang3.exception.ExceptionUtils",
          "org.apache.commons.text.similarity.LevenshteinDistance",
          "org.objectweb.asm.ClassReader",
          "org.objectweb.asm.tree.ClassNode");

  private GuestCommand() {}

  static ProcessBuilder of(
      Path scratch,
      JvmFlags flags,
      boolean optimising,
      long patienceNanos,
      @Nullable DebuggerRelay relay)
      throws IOException {
    ProcessBuilder builder = jvm(scratch, flags, optimising, relay);
    Collections.addAll(
        builder.command(),
        "-cp",
        NEEDED.stream().map(GuestCommand::jarOf).distinct().collect(joining(File.pathSeparator)),
        Guest.class.getName(),
        Long.toString(relay == null ? patienceNanos : Guest.ENDLESS_PATIENCE),
        (flags.writesAtExit() ? Exit.AFTER_HOOKS : Exit.AT_ONCE).name());
    return builder;
  }

  /** All but the classpath and the main class. */
  static ProcessBuilder jvm(
      Path scratch, JvmFlags flags, boolean optimising, @Nullable DebuggerRelay relay)
      throws IOException {
    List<String> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    if (!optimising) {
      // The optimising compiler doubles the work of a client's start.
      words.add("-XX:TieredStopAtLevel=1");
    }
    if (!flags.choosesACollector()) {
      words.add("-XX:+UseSerialGC");
    }
    Collections.addAll(
        words,
        "-XX:-UsePerfData",
        "-XX:+DisplayVMOutputToStderr",
        "-Xlog:disable",
        "-Duser.home=" + scratch,
        "-Djava.io.tmpdir=" + scratch,
        // An agent may look up a host's name before the guest's own code runs.
        "-Djdk.net.hosts.file=" + Files.createFile(scratch.resolve("hosts")),
        "-Dhaven.uiscale=1",
        "-D" + Guest.SHOW_OUTPUT + "=" + Boolean.getBoolean(Guest.SHOW_OUTPUT),
        "-Duser.language=en",
        "-Duser.country=US",
        "-Duser.timezone=UTC");
    words.addAll(flags.forTheGuest());
    if (relay != null) {
      words.add(relay.jvmFlag());
    }
    if (relay != null || flags.hasJavaAgent()) {
      words.add("-javaagent:" + writeLatePatches(scratch).getFileName());
    }
    ProcessBuilder builder = new ProcessBuilder(words).directory(scratch.toFile());
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.matches("(?i).*JAVA.*_OPTIONS|HAFEN_.*|XDG_.*|(WAYLAND_)?DISPLAY"));
    Stream.of("HOME", "APPDATA", "LOCALAPPDATA")
        .forEach(name -> builder.environment().put(name, scratch.toString()));
    return builder;
  }

  /** An agent has to be a jar, though its class may be anywhere on the classpath. */
  private static Path writeLatePatches(Path scratch) throws IOException {
    Path jar = scratch.resolve("late-patches.jar");
    AgentJar.write(jar, LatePatches.class, Map.of());
    return jar;
  }

  private static String jarOf(String className) {
    try {
      return Path.of(
              Class.forName(className).getProtectionDomain().getCodeSource().getLocation().toURI())
          .toString();
    } catch (ClassNotFoundException | URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
