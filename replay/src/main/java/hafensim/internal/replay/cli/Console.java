package hafensim.internal.replay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.Loss;
import hafensim.internal.replay.engine.Gap;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.output.text.Credits;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.sim.Caveat;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Topic;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Standard output, which is for data alone, and standard error. Both are UTF-8 with LF. */
final class Console {
  static final int FINE = 0;
  static final int FINDING = 1;
  static final int BAD_INPUT = 2;

  private static final String PREFIX = "hafensim: ";

  private final Writer out;
  private final PrintWriter err;

  private final String prefix;

  /** The command line that is being run, if adding to it would debug what is reported here. */
  private final List<String> arguments;

  private boolean unread;

  Console(OutputStream out, OutputStream err, List<String> arguments) {
    this(
        new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16),
        new PrintWriter(new OutputStreamWriter(err, UTF_8)),
        PREFIX,
        arguments);
  }

  private Console(Writer out, PrintWriter err, String prefix, List<String> arguments) {
    this.out = out;
    this.err = err;
    this.prefix = prefix;
    this.arguments = arguments;
  }

  /** One whose messages say which of several inputs they concern. */
  Console about(String input) {
    return new Console(out, err, prefix + input + ": ", arguments);
  }

  /** One for a client that {@code --debug} does not reach. */
  Console ofReference() {
    return new Console(out, err, prefix, List.of());
  }

  /**
   * Shows a report at once. If nobody is reading, the command goes on, since its status still
   * counts.
   */
  void print(String text) {
    try {
      out.write(text);
      out.flush();
    } catch (IOException e) {
      if (!Inputs.isClosedPipe(e)) {
        throw new UncheckedIOException(e);
      }
      unread = true;
    }
  }

  /** Whether a report has met a closed pipe. */
  boolean unread() {
    return unread;
  }

  Writer out() {
    return out;
  }

  PrintWriter err() {
    return err;
  }

  void flush() {
    err.flush();
    print("");
  }

  void say(String message) {
    err.write(prefix + Plain.line(message) + "\n");
    err.flush();
  }

  /** For an option, which has the command's standard error and no console. */
  static void say(PrintWriter err, String message) {
    new Console(Writer.nullWriter(), err, PREFIX, List.of()).say(message);
  }

  void warn(String message) {
    say("warning: " + message);
  }

  int fail(String message) {
    say(message);
    return BAD_INPUT;
  }

  /** Tells of a fault in hafensim itself, with the stack that a report of it needs. */
  int bug(RuntimeException fault) {
    say("this is a bug in hafensim, and not in the input or the client: " + fault);
    Stream.of(fault.getStackTrace()).forEach(frame -> err.write("    " + frame + "\n"));
    err.flush();
    return BAD_INPUT;
  }

  int cannotWrite(IOException cause) {
    return Inputs.isClosedPipe(cause)
        ? FINE
        : fail("cannot write the output: " + Inputs.reason(cause));
  }

  /** Tells what a log lacks, and gives the status that this calls for. */
  int report(Ending ending) {
    flush();
    for (Loss loss : ending.losses()) {
      say((loss.kind() == Loss.Kind.DAMAGED ? "" : "warning: ") + loss.text());
    }
    return ending.damaged() ? BAD_INPUT : FINE;
  }

  /** Tells of the replay behind a trace or a table, whose empty cells could pass for facts. */
  int reportData(Outcome outcome, Collection<Field> fields, Set<Topic> topics) {
    int status = report(outcome, fields);
    Gaps.ofTrimmed(outcome, topics)
        .and(Gaps.ofPlayer(outcome, fields))
        .all()
        .forEach(gap -> warn("not looked at: " + gap.what()));
    return status;
  }

  /** Tells how a replay ended, and whose code computed the fields that were shown. */
  int report(Outcome outcome, Collection<Field> fields) {
    flush();
    List<Field> known = fields.stream().filter(each -> each.isKnownWith(outcome.topics())).toList();
    Credits.of(outcome.provenance(), known).forEach(this::say);
    return report(outcome);
  }

  /** Tells how a replay ended, and gives the status of a command that only shows it. */
  int report(Outcome outcome) {
    report(outcome.ending());
    for (Caveat caveat : outcome.caveats()) {
      if (caveat.warning()) {
        warn(caveat.text());
      }
    }
    if (outcome.crash() != null) {
      say(outcome.crash() + "; the last whole frame is " + outcome.frames());
      outcome.crash().stack().forEach(line -> err.write("    " + Plain.line(line) + "\n"));
      if (outcome.provenance().client()) {
        offerDebugging(outcome.frames() + 1);
      }
      err.flush();
    }
    return Gaps.of(outcome, List.of()).excusing(Gap.Kind.UNASKED).best().status();
  }

  private void offerDebugging(long frame) {
    if (!arguments.isEmpty() && arguments.stream().noneMatch(word -> word.startsWith("--debug"))) {
      List<String> words = new ArrayList<>(arguments);
      words.addAll(
          words.contains("--") ? words.indexOf("--") : words.size(),
          List.of("--debug-at", Long.toString(frame)));
      err.write(
          "    debug it: hafensim "
              + Plain.line(words.stream().map(Plain::quoted).collect(joining(" ")))
              + "\n");
    }
  }
}
