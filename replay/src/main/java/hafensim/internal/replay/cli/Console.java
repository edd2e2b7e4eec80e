package hafensim.internal.replay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hafensim.internal.recorder.Ending;
import hafensim.internal.recorder.Loss;
import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.replay.run.Outcome;
import hafensim.internal.replay.text.Plain;
import hafensim.internal.sim.Caveat;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;

/** Standard output, which is for data alone, and standard error. Both are UTF-8 with LF. */
final class Console {
  static final int FINE = 0;
  static final int FINDING = 1;
  static final int BAD_INPUT = 2;

  private final Writer out;
  private final PrintWriter err;

  Console(OutputStream out, OutputStream err) {
    this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16);
    this.err = new PrintWriter(new OutputStreamWriter(err, UTF_8));
  }

  Writer out() {
    return out;
  }

  PrintWriter err() {
    return err;
  }

  void flush() throws IOException {
    err.flush();
    out.flush();
  }

  void say(String message) {
    err.write("hafensim: " + Plain.line(message) + "\n");
    err.flush();
  }

  void warn(String message) {
    say("warning: " + message);
  }

  int fail(String message) {
    say(message);
    return BAD_INPUT;
  }

  int cannotWrite(IOException cause) {
    // A reader that has seen enough, such as head, is no failure. Java tells of it only in words.
    String reason = Inputs.reason(cause);
    return reason.contains("pipe") ? FINE : fail("cannot write the output: " + reason);
  }

  /** Tells what a log lacks, and gives the status that this calls for. */
  int report(Ending ending) throws IOException {
    out.flush();
    for (Loss loss : ending.losses()) {
      say((loss.kind() == Loss.Kind.DAMAGED ? "" : "warning: ") + loss.text());
    }
    return ending.damaged() ? BAD_INPUT : FINE;
  }

  /** Tells how a replay ended, and gives the status that this calls for. */
  int report(Outcome outcome) throws IOException {
    int status = report(outcome.ending());
    for (Caveat caveat : outcome.caveats()) {
      if (caveat.warning()) {
        warn(caveat.text());
      }
    }
    if (outcome.crash() == null) {
      return status;
    }
    say(outcome.crash() + "; the last whole frame is " + outcome.frames());
    return Math.max(status, FINDING);
  }
}
