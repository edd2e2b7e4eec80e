package hafensim.internal.replay.client.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.io.Shutdown;
import hafensim.internal.recorder.proto.LinkProto.Reply;
import hafensim.internal.replay.client.guest.Exit;
import hafensim.internal.replay.client.guest.Guest;
import hafensim.internal.replay.client.guest.link.Link;
import hafensim.internal.replay.client.guest.link.Packets;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * The JVM that a client runs in. A JVM cannot change its own working folder, where forks write
 * files, nor stop a thread that hangs. So the guest is a process, with a scratch folder for its
 * home.
 */
final class GuestProcess implements AutoCloseable {
  /**
   * The file in the scratch folder that holds what the JVM prints on standard error as it starts.
   */
  private static final String ERRORS = "jvm.log";

  private static final int MOST_LINES_QUOTED = 6;

  /** The statuses of a process that a hang-up, Ctrl-C or a plain {@code kill} has ended. */
  private static final Set<Integer> INTERRUPTED = Set.of(129, 130, 143);

  final Link link;

  private volatile ClientSetup setup;
  private final JvmFlags flags;
  private final @Nullable DebuggerRelay relay;
  private final Process process;
  private final Thread onExit = new Thread(this::end);

  /** What has to be cleared away, as far as it has been made. */
  private @Nullable Path folder;

  private @Nullable Process running;
  private boolean ended;

  /** Throws {@link BadInput} if the JVM does not get as far as our code. */
  GuestProcess(ClientSetup setup, JvmFlags flags, boolean optimising) throws IOException {
    this.setup = setup;
    this.flags = flags;
    relay = setup.debugging() == null ? null : new DebuggerRelay();
    // The hook comes first, so that there is no moment at which an interrupt leaves anything.
    try {
      Runtime.getRuntime().addShutdownHook(onExit);
    } catch (IllegalStateException exiting) {
      Shutdown.waitIfBegun();
    }
    try {
      process = start(optimising);
      link =
          new Link(
              new Packets.In(
                  process.getInputStream(),
                  line -> this.setup.say().accept("the client's JVM: " + line)),
              process.getOutputStream());
      awaitGreeting();
    } catch (IOException | RuntimeException e) {
      close();
      if (e instanceof IOException) {
        // An interrupt can end the child before it has become a JVM.
        giveAnInterruptTime();
      }
      Shutdown.waitIfBegun();
      throw e;
    }
  }

  private synchronized Process start(boolean optimising) throws IOException {
    if (ended) {
      throw new InterruptedIOException();
    }
    folder = Files.createTempDirectory("hafensim-client");
    running =
        GuestCommand.of(folder, flags, optimising, setup.patienceNanos(), relay)
            .redirectError(
                Boolean.getBoolean(Guest.SHOW_OUTPUT)
                    ? ProcessBuilder.Redirect.INHERIT
                    : ProcessBuilder.Redirect.to(folder.resolve(ERRORS).toFile()))
            .start();
    return running;
  }

  private void awaitGreeting() throws IOException {
    try {
      if (relay != null) {
        relay.release(process);
      }
      link.receive(Reply.parser());
    } catch (IOException e) {
      int status = exitStatus(e);
      String said = firstErrors();
      throw new BadInput(
          "the client's JVM did not start"
              + (flags.given().isEmpty() ? "" : " with " + String.join(" ", flags.given()))
              + (said.isEmpty() ? ", and ended with status " + status : ". It said: " + said),
          e);
    }
  }

  /** Without stacks, and without the lines that the launcher adds to any refusal. */
  private String firstErrors() throws IOException {
    Path file = requireNonNull(folder).resolve(ERRORS);
    if (!Files.exists(file)) {
      return "";
    }
    try (BufferedReader text = new BufferedReader(new FileReader(file.toFile(), UTF_8))) {
      return text.lines()
          .filter(
              line ->
                  !line.matches("|\\s.*|Error: (Could not create the Java|A fatal exception).*"))
          .limit(MOST_LINES_QUOTED)
          .collect(joining("; "));
    }
  }

  /** What the JVM prints goes to whoever uses it now. */
  void serve(ClientSetup user) {
    setup = user;
  }

  /** Returns once a debugger has attached. */
  void awaitDebugger(String where) {
    try {
      requireNonNull(relay)
          .handOver(
              requireNonNull(setup.debugging()).port(),
              address -> {
                setup.say().accept("the client waits " + where + " for a debugger at " + address);
                setup
                    .say()
                    .accept(
                        "attach an IDE's remote JVM debugger there, or run: jdb -connect"
                            + " com.sun.jdi.SocketAttach:hostname="
                            + address.replace(":", ",port="));
              });
    } catch (IOException e) {
      Shutdown.waitIfBegun();
      throw new BadInput("cannot hand the client to a debugger: " + Inputs.reason(e), e);
    }
  }

  /**
   * For one whose pipe has failed. If an interrupt did that, it is never reported as the client's
   * fault.
   */
  int exitStatus(IOException failure) {
    if (failure instanceof Packets.Garbled) {
      throw new BadInput(
          "something in the client's JVM has written to its standard output, which"
              + " carries the replay; have the flag or agent that prints there write to a file",
          failure);
    }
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
      giveAnInterruptTime();
    }
    Shutdown.waitIfBegun();
    return status;
  }

  /** Ctrl-C goes to both processes, and the guest may have heeded it first. */
  private static void giveAnInterruptTime() {
    new CompletableFuture<Boolean>().completeOnTimeout(true, 2, TimeUnit.SECONDS).join();
  }

  private synchronized void end() {
    if (ended) {
      return;
    }
    ended = true;
    IOUtils.closeQuietly(relay);
    if (running != null) {
      running.descendants().forEach(ProcessHandle::destroyForcibly);
      if (flags.writesAtExit()) {
        letFinish(running);
      }
      running.destroyForcibly().onExit().join();
    }
    if (folder != null) {
      FileUtils.deleteQuietly(folder.toFile());
    }
  }

  /** A guest ends by itself once its pipe closes. */
  private void letFinish(Process guest) {
    IOUtils.closeQuietly(guest.getOutputStream());
    guest.onExit().completeOnTimeout(guest, 2 * Exit.LIMIT_NANOS, TimeUnit.NANOSECONDS).join();
    if (guest.isAlive() || guest.exitValue() == Exit.CUT_SHORT) {
      setup
          .say()
          .accept(
              "warning: the client's JVM was stopped, since it had not ended after "
                  + Times.format(Exit.LIMIT_NANOS)
                  + "; what an agent writes at the end may be missing");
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
