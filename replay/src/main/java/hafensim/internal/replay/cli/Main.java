package hafensim.internal.replay.cli;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.io.Shutdown;
import hafensim.internal.recorder.log.hlog.Framing;
import hafensim.internal.recorder.log.hlog.LogReader;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.ClientCrash;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;

/** The entry point: picks the command, and turns every failure into a message and a status. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // Reading the command line takes a tenth of a second, in which another core can start Protobuf.
    Thread start = new Thread(LogReader::prepare);
    start.setDaemon(true);
    start.start();
    System.exit(
        runToTheEnd(
            arguments,
            new FileOutputStream(FileDescriptor.out),
            new FileOutputStream(FileDescriptor.err)));
  }

  /** An uncaught exception would exit with 1, which here means a finding in the client. */
  static int runToTheEnd(String[] arguments, OutputStream out, OutputStream err) {
    int status;
    try {
      status = run(arguments, out, err);
    } catch (RuntimeException e) {
      Shutdown.waitIfBegun();
      status = new Console(out, err, List.of()).bug(e);
    }
    // To git bisect run, 2 would mean a bad commit, and a mistyped option is none.
    return status == Console.BAD_INPUT
            && arguments.length > 0
            && List.of("diff", "check").contains(arguments[0])
            && List.of(arguments).contains("--bisect")
        ? Bisect.ABORT
        : status;
  }

  /** Runs one command line, and gives its exit status. */
  public static int run(String[] arguments, OutputStream out, OutputStream err) {
    if (arguments.length > 0 && arguments[0].equals("help")) {
      return run(
          arguments.length > 1 ? new String[] {arguments[1], "--help"} : new String[] {"--help"},
          out,
          err);
    }
    Console console = new Console(out, err, List.of(arguments));
    CommandLine line = Parsers.of(List.of(arguments)).setErr(console.err());
    try {
      return dispatch(line, arguments, console);
    } catch (CommandLine.ParameterException e) {
      return console.fail(misuse(e));
    } catch (BadInput e) {
      return console.fail(String.valueOf(e.getMessage()));
    } catch (InvalidPathException e) {
      return console.fail(e.getInput() + " cannot be the name of a file here: " + e.getReason());
    } catch (ClientCrash e) {
      console.say("the client crashes as a field of its profile is read: " + e.getMessage());
      return Console.FINDING;
    } catch (UncheckedIOException e) {
      return console.cannotWrite(requireNonNull(e.getCause()));
    } catch (IOException e) {
      return console.cannotWrite(e);
    } catch (OutOfMemoryError e) {
      return console.fail("out of memory; allow more, as with JAVA_OPTS=-Xmx2g");
    }
  }

  private static int dispatch(CommandLine line, String[] arguments, Console console)
      throws IOException {
    List<CommandLine> path = line.parseArgs(arguments).asCommandLineList();
    CommandLine chosen = path.get(path.size() - 1);
    try {
      if (line.isVersionHelpRequested()) {
        console.out().write(version() + "\n");
      } else if (line.isUsageHelpRequested() || chosen.isUsageHelpRequested()) {
        console.out().write(chosen.getUsageMessage());
      } else if (chosen.getCommand() instanceof Task task) {
        return task.run(console);
      } else {
        console.err().write(line.getUsageMessage());
        return Console.BAD_INPUT;
      }
      return Console.FINE;
    } finally {
      console.flush();
    }
  }

  private static String misuse(CommandLine.ParameterException e) {
    String message = String.valueOf(e.getMessage());
    if (e instanceof CommandLine.UnmatchedArgumentException unmatched) {
      if (e.getCommandLine().getParent() == null && !unmatched.isUnknownOption()) {
        return Suggestions.unknown("command", unmatched.getUnmatched().get(0), Commands.NAMES);
      }
      List<String> close = unmatched.getSuggestions();
      message += close.isEmpty() ? "" : "; did you mean " + String.join(" or ", close) + "?";
    }
    return message + " (see `" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help`)";
  }

  /** The release, and the newest log format that it reads. */
  private static String version() {
    String release =
        Objects.requireNonNullElse(
            Main.class.getPackage().getImplementationVersion(), "(unpackaged)");
    return "hafensim " + release + ", log format " + Framing.FORMAT_VERSION;
  }
}
