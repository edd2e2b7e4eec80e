package hafensim.internal.replay.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import hafensim.internal.recorder.log.Logs;
import hafensim.internal.replay.Run;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;

/** Recordings that are changed as text, or as bytes in any of their encodings. */
final class RecordingSubject implements Subject {
  private final TextMutator mutator = new TextMutator(Corpus.RECORDINGS);

  @Override
  public byte[] make(Luck luck) throws IOException {
    String text = luck.pick(Corpus.RECORDINGS);
    for (int i = luck.few(); i > 0; i--) {
      text = mutator.change(text, luck);
    }
    byte[] bytes = text.getBytes(luck.oneIn(10) ? Charset.forName("UTF-16") : UTF_8);
    bytes = luck.oneIn(10) ? Corpus.gzip(bytes) : bytes;
    return luck.oneIn(4) ? luck.mangle(bytes) : bytes;
  }

  @Override
  public void take(byte[] input, Luck luck) throws IOException {
    Workout.run(
        Corpus.open(input, new Logs.Options(List.of(Run.RESOURCES), false, !luck.oneIn(4))), luck);
  }
}
