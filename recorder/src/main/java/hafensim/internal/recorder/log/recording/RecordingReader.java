package hafensim.internal.recorder.log.recording;

import hafensim.internal.recorder.io.Gunzip;
import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.log.Detail;
import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A text recording as a log. It decides what a bad line means: damage, or a client that crashed.
 */
public final class RecordingReader implements Log {
  private final String name;
  private final Reader in;
  private final @Nullable Gunzip gzip;
  private final boolean skipBad;
  private final Detail detail;
  private final Lines lines;
  private final LineParser parser;
  private final ArrayDeque<Event> ready = new ArrayDeque<>();

  private final LeftOut.Tally leftOut = new LeftOut.Tally();

  private boolean done;
  private long goodLines;
  private long lastNanos;
  private boolean closed;

  private long skipped;
  private String firstSkipped = "";
  private long badGrids;
  private String firstBadGrid = "";

  /** A bad line with nothing after it so far. If nothing follows, it was cut short. */
  private @Nullable String suspect;

  private boolean suspectMayBeCut;
  private boolean suspectIsOfTwoSessions;

  /**
   * @param gzip what the stream is inflated by, if anything
   */
  public RecordingReader(
      String name, InputStream in, @Nullable Gunzip gzip, boolean skipBad, Detail detail)
      throws IOException {
    this.parser = new LineParser(detail);
    this.detail = detail;
    this.gzip = gzip;
    this.name = name;
    this.in = Inputs.text(in);
    this.skipBad = skipBad;
    this.lines = new Lines(this.in);
    // A file of some other kind is refused here, before a command has printed anything.
    fill();
  }

  @Override
  public Header header() {
    return Header.messagesOnly();
  }

  @Override
  public @Nullable Event next() {
    fill();
    return ready.poll();
  }

  private void fill() {
    try {
      while (ready.isEmpty() && !done) {
        if (lines.next()) {
          read(lines.words());
        } else {
          finish();
        }
      }
    } catch (Malformed e) {
      String advice =
          lines.longestRunOfZeros() > Lines.MAX_LENGTH / 2
              ? ", and of zero bytes. " + SecondWriter.ADVICE
              : "";
      throw new BadInput(name + ", line " + lines.number() + ": " + e.why() + advice, e);
    } catch (IOException e) {
      throw Inputs.unreadable(name, e);
    }
  }

  private void read(Words words) {
    if (!words.more() || words.take('#')) {
      return;
    }
    confirmSuspect();
    LineParser.Line line;
    try {
      line = parser.parse(words);
    } catch (Malformed e) {
      suspectLine(
          e.why(),
          !closed && !e.pastLimit(),
          closed || SecondWriter.explains(lines, goodLines == 0));
      return;
    }
    if (closed) {
      suspectLine("it comes after close; a file holds one session", false, true);
    } else if (line.nanos() < lastNanos) {
      suspectLine(
          "its time is before the " + Times.format(lastNanos) + " of the line above", false, true);
    } else if (!lines.finished() && !line.closes()) {
      // What is left of a cut line can parse, with fewer attributes or a shorter number.
      suspectLine("it has no line end", true, false);
    } else {
      accept(line);
    }
  }

  private void accept(LineParser.Line line) {
    goodLines++;
    if (!line.badGrid().isEmpty() && badGrids++ == 0) {
      firstBadGrid = "line " + lines.number() + ": " + line.badGrid();
    }
    lastNanos = line.nanos();
    closed = line.closes();
    if (line.droppedMessage()) {
      leftOut.add(LeftOut.Part.MESSAGE);
    }
    line.droppedAttributes().forEach(leftOut::addAttribute);
    for (Input input : line.inputs()) {
      if (detail == Detail.ALLOWED) {
        leftOut.addRestOf(input);
      }
      ready.add(new Event(lastNanos, input));
    }
  }

  private void suspectLine(String why, boolean mayBeCut, boolean twoSessions) {
    suspect = "line " + lines.number() + ": " + why;
    suspectMayBeCut = mayBeCut;
    suspectIsOfTwoSessions = twoSessions;
  }

  private void confirmSuspect() {
    if (suspect == null) {
      return;
    }
    if (!skipBad && suspectIsOfTwoSessions) {
      throw new BadInput(
          name
              + ", "
              + suspect
              + ". "
              + SecondWriter.ADVICE
              + ". --skip-bad goes on past bad lines, but may mix the two");
    } else if (!skipBad) {
      throw goodLines == 0
          ? notARecording(suspect)
          : new BadInput(
              name
                  + ", "
                  + suspect
                  + ". If mail wrapped its lines, have it sent as an attachment; else --skip-bad"
                  + " goes on past bad lines");
    }
    if (skipped++ == 0) {
      firstSkipped = suspect + (suspectIsOfTwoSessions ? ". " + SecondWriter.ADVICE : "");
    }
    suspect = null;
  }

  private void finish() {
    if (!suspectMayBeCut) {
      confirmSuspect();
    }
    if (goodLines == 0 && gzip != null && gzip.cutShort()) {
      throw new BadInput(name + " is gzip data that is cut short before its first line");
    }
    if (goodLines == 0) {
      String why = suspect != null ? suspect : firstSkipped;
      throw why.isEmpty()
          ? new BadInput(
              name
                  + " has no messages; the client writes its recording out only in blocks, or on"
                  + " close")
          : notARecording(why);
    }
    done = true;
  }

  private BadInput notARecording(String why) {
    return new BadInput(
        name
            + " does not start like a .hlog or a client recording ("
            + why
            + "); if it is in an archive, unpack it");
  }

  @Override
  public Ending ending() {
    List<Gap> losses = new ArrayList<>();
    if (badGrids > 0) {
      losses.add(
          Ending.skipped(
              "skipped " + badGrids + " of the map's packets, the first at " + firstBadGrid));
    }
    if (skipped > 0) {
      String count = skipped + (skipped == 1 ? " bad line" : " bad lines");
      losses.add(
          Ending.skipped("skipped " + count + " of the recording, the first at " + firstSkipped));
    }
    if (gzip != null && gzip.cutShort()) {
      losses.add(cutShort("the recording's gzip data is cut short"));
    } else if (suspect != null) {
      losses.add(
          cutShort("the recording's last line is cut short and was left out (" + suspect + ")"));
    }
    return new Ending(lastNanos, closed, leftOut.total(), losses);
  }

  private Gap cutShort(String what) {
    return Ending.cut(what + ", so the session ends at " + Times.format(lastNanos));
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(in);
  }
}
