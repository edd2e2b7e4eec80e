package hafensim.internal.replay.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import hafensim.internal.recorder.wire.Cursor;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.sim.input.Value;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recordings whose lines are well formed, and whose messages and attributes are changed. */
final class WireSubject implements Subject {
  private final List<String> samples;
  private final Pattern payload;

  private WireSubject(List<String> samples, String heads) {
    this.samples = samples;
    this.payload = Pattern.compile(" (" + heads + ")(\\S+)");
  }

  static Subject ofAll() {
    return new WireSubject(Corpus.RECORDINGS, "rmsg [346] |[0-9]+:");
  }

  /** Walks, steps, homings, follows, and the widget that names the player. */
  static Subject ofMovement() {
    String player =
        "0.000000 rmsg 0 "
            + Corpus.spell(
                new Packet()
                    .int32(1)
                    .string("mapview")
                    .int32(0)
                    .list(List.of())
                    .list(List.of(Value.Scalar.of(0), Value.Scalar.of(0), Value.Scalar.of(7)))
                    .toArray())
            + "\n";
    return new WireSubject(
        Corpus.RECORDINGS.stream()
            .filter(text -> text.contains(" 3:"))
            .map(text -> player + text)
            .toList(),
        "rmsg 0 |(?:1|3|4|10|11):");
  }

  @Override
  public byte[] make(Luck luck) {
    String text = luck.pick(samples);
    for (int i = 2 * luck.few(); i > 0; i--) {
      Matcher found = payload.matcher(text);
      if (found.find(luck.below(text.length()))) {
        byte[] bytes = Corpus.unspell(found.group(2));
        bytes =
            found.group(1).equals("rmsg 4 ") && !luck.oneIn(6)
                ? blob(bytes, luck)
                : luck.mangle(bytes);
        text =
            text.substring(0, found.start(2)) + Corpus.spell(bytes) + text.substring(found.end(2));
      }
    }
    return text.getBytes(UTF_8);
  }

  private static byte[] blob(byte[] bytes, Luck luck) {
    try {
      Cursor in = new Cursor(bytes);
      Packet out = new Packet().uint8(in.uint8() ^ (luck.oneIn(8) ? 1 : 0));
      while (!in.atEnd()) {
        out.string(in.string());
        List<Value> values = in.list();
        out.list(luck.oneIn(4) ? values : WireMutator.change(values, luck));
      }
      return out.toArray();
    } catch (Malformed changedAlready) {
      return bytes;
    }
  }

  @Override
  public void take(byte[] input, Luck luck) throws IOException {
    Workout.run(Corpus.open(input, Corpus.OPTIONS), luck);
  }
}
