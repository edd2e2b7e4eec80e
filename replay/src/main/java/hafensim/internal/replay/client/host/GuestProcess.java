package hafensim.internal.replay.client.host;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.io.Shutdown;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.Guest;
import hafensim.internal.replay.client.guest.Link;
import hafensim.internal.sim.Engine;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * The JVM that a client runs in. A JVM cannot change its own working folder, where forks write
 * files, nor stop a thread that hangs. So the guest is a process, with a scratch folder for its
 * home.
 */
final class GuestProcess implements AutoCloseable {
  /**
   * A class of each jar that the guest needs. Under a test runner, no property is sure to list
   * them.
   */
  private static final List<String> NEEDED =
      List.of(
          Guest.class.getName(),
          Peek.class.getName(),
          Engine.class.getName(),
          "com.google.protobuf.MessageLite",
          "org.apache.commons.io.IOUtils",
          "org.apache.commons.lang3.exception.ExceptionUtils",
          "org.apache.commons.text.similarity.LevenshteinDistance",
          "org.objectweb.asm.ClassReader",
          "org.objectweb.asm.tree.ClassNode");

  /** The statuses of a process that a hang-up, Ctrl-C or a plain {@code kill} has ended. */
  private static final Set<Integer> INTERRUPTED = Set.of(129, 130, 143);

  final Link link;

  private final Process process;
  private final Thread onExit = new Thread(this::end);

  /** What has to be cleared away, as far as it has been made. */
  private @Nullable Path folder;

  private @Nullable Process running;
  private boolean ended;

  GuestProcess(ClientBuild build) throws IOException {
    // The hook comes first, so that there is no moment at which an interrupt leaves anything.
    try {
      Runtime.getRuntime().addShutdownHook(onExit);
    } catch (IllegalStateException exiting) {
      Shutdown.waitIfBegun();
    }
    try {
      process = start(build);
    } catch (IOException | RuntimeException e) {
      close();
      Shutdown.waitIfBegun();
      throw e;
    }
    link = new Link(process.getInputStream(), process.getOutputStream());
  }

  private synchronized Process start(ClientBuild build) throws IOException {
    if (ended) {
      throw new InterruptedIOException();
    }
    folder = Files.createTempDirectory("hafensim-client");
    running = command(folder, build).start();
    return running;
  }

  private static ProcessBuilder command(Path scratch, ClientBuild build) {
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            "-Duser.home=" + scratch,
            "-Djava.io.tmpdir=" + scratch,
            "-Duser.language=en",
            "-Duser.country=US",
            "-Duser.timezone=UTC");
    builder.command().addAll(build.jvmFlags());
    Collections.addAll(
        builder.command(),
        "-cp",
        NEEDED.stream().map(GuestProcess::jarOf).distinct().collect(joining(File.pathSeparator)),
        Guest.class.getName(),
        Long.toString(build.setup().patienceNanos()));
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.matches("(?i).*JAVA.*_OPTIONS|HAFEN_.*|XDG_.*|(WAYLAND_)?DISPLAY"));
    Stream.of("HOME", "APPDATA", "LOCALAPPDATA")
        .forEach(name -> builder.environment().put(name, scratch.toString()));
    return builder
        .directory(scratch.toFile())
        .redirectError(
            Boolean.getBoolean("hafensim.clientOutput")
                ? ProcessBuilder.Redirect.INHERIT
                : ProcessBuilder.Redirect.DISCARD);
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

  /** For one whose pipe has failed. If an interrupt did that, the client is never blamed. */
  int exitStatus() {
    int status =
        process
            .onExit()
            .completeOnTimeout(process, 2, TimeUnit.SECONDS)
            .join()
            .destroyForcibly()
            .onExit()
            .join()
            .exitValue();
    if (INTERRUPTED.contains(status)) {
      // Ctrl-C goes to both processes, and the guest may have heeded it first.
      new CompletableFuture<Boolean>().completeOnTimeout(true, 2, TimeUnit.SECONDS).join();
    }
    Shutdown.waitIfBegun();
    return status;
  }

  private synchronized void end() {
    ended = true;
    if (running != null) {
      running.descendants().forEach(ProcessHandle::destroyForcibly);
      running.destroyForcibly().onExit().join();
    }
    if (folder != null) {
      FileUtils.deleteQuietly(folder.toFile());
    }
  }

  @Override
  public void close() {
    end();
    try {
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException exiting) {
      // The hook is running, and finds nothing left to do.
    }
  }
}
