package hafensim.internal.replay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.log.Ending;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.output.text.Credits;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.sim.Gap;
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
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
  private Console ofReference() {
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

  /** A message, and indented lines that go with it. */
  void say(String message, List<String> details) {
    say(message);
    details.forEach(line -> err.write("    " + Plain.line(line) + "\n"));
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
    say(
        "this is a bug in hafensim, and not in the input or the client: " + fault,
        Stream.of(fault.getStackTrace()).map(String::valueOf).toList());
    return BAD_INPUT;
  }

  int cannotWrite(IOException cause) {
    return Inputs.isClosedPipe(cause)
        ? FINE
        : fail("cannot write the output: " + Inputs.reason(cause));
  }

  /** Warns of what a log has lost, and gives the status that this calls for. */
  int report(Ending ending) {
    return report(Gaps.of(ending));
  }

  /** Warns of each gap, for a command that has no verdict to list them. Gives its status. */
  int report(Gaps gaps) {
    flush();
    for (Gap gap : gaps.without(Gap.Kind.CRASH).all()) {
      say((gap.kind() == Gap.Kind.BLOCKED ? "" : "warning: ") + gap.warning());
    }
    return gaps.excusing(Gap.Kind.ESSENTIAL).best().status();
  }

  /** Describes the replay behind a trace or a table, whose empty cells could pass for facts. */
  int reportData(Outcome outcome, Collection<Field> fields, Set<Topic> topics) {
    describe(outcome, fields);
    List<Field> known = outcome.known(fields);
    List<Field> ofTopics = new ArrayList<>(known);
    topics.stream()
        .filter(outcome.topics()::contains)
        .forEach(each -> ofTopics.addAll(each.fields()));
    return report(
        Gaps.of(outcome, known)
            .and(Gaps.ofSettings(outcome, ofTopics))
            .and(Gaps.of(outcome.gaps(), ofTopics))
            .and(Gaps.ofTrimmed(outcome, topics)));
  }

  /** Says what no verdict lists: whose code ran, which values are inexact, and any crash. */
  void describe(Outcome outcome, Collection<Field> fields) {
    describeValues(outcome, fields);
    describeCrash(outcome);
  }

  void describeValues(Outcome outcome, Collection<Field> fields) {
    sayWhoseCode(Credits.line(outcome.provenance(), outcome.known(fields)));
    report(inexact(outcome));
  }

  /**
   * The same for the sides A and B, where a trace is null. What they share is said once.
   *
   * @param reference whether B is a client that {@code --debug} does not reach
   */
  void describe(
      @Nullable Outcome a, @Nullable Outcome b, Collection<Field> fields, boolean reference) {
    String ofA = a == null ? "" : Credits.line(a.provenance(), a.known(fields));
    String ofB = b == null ? "" : Credits.line(b.provenance(), b.known(fields));
    sayWhoseCode(Credits.ofBoth(ofA, ofB));
    Gaps.ofBoth(inexact(a), inexact(b)).all().forEach(gap -> warn(gap.warning()));
    boolean alike = a != null && b != null && Objects.equals(a.crash(), b.crash());
    if (a != null) {
      about(alike ? "A and B" : "A").describeCrash(a);
    }
    if (b != null && !alike) {
      (reference ? ofReference() : this).about("B").describeCrash(b);
    }
  }

  private static Gaps inexact(@Nullable Outcome outcome) {
    return outcome == null ? Gaps.NONE : new Gaps(outcome.gaps(Gap.Kind.INEXACT));
  }

  private void sayWhoseCode(String line) {
    flush();
    if (!line.isEmpty()) {
      say(line);
    }
  }

  private void describeCrash(Outcome outcome) {
    if (outcome.crash() != null) {
      say(
          outcome.crash() + "; the last whole frame is " + outcome.frames(),
          outcome.crash().stack());
      offerDebugging(outcome);
    }
  }

  /** Gives the command that stops a real client in the frame of its crash, if it crashed. */
  void offerDebugging(Outcome outcome) {
    if (outcome.crash() != null
        && outcome.provenance().client()
        && !arguments.isEmpty()
        && arguments.stream().noneMatch(word -> word.startsWith("--debug"))) {
      List<String> words = new ArrayList<>(arguments);
      words.addAll(
          words.contains("--") ? words.indexOf("--") : words.size(),
          List.of("--debug-at", Long.toString(outcome.frames() + 1)));
      err.write(
          "    debug it: hafensim "
              + Plain.line(words.stream().map(Plain::quoted).collect(joining(" ")))
              + "\n");
      err.flush();
    }
  }
}
