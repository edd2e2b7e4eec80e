package hafensim.internal.recorder.log.hlog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.log.Samples;
import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.view.Topic;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.CRC32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LogFormatTest {
  private static final Logs.Options AS_IT_IS = Logs.Options.DEFAULT;

  private final Samples.Whole source = Samples.read(Samples.recording("weather"));
  private final byte[] file = Samples.hlog(source);

  LogFormatTest() throws IOException {}

  @Property(seed = "9")
  void everyKindOfEventComesBackAsItWasWritten(@ForAll long seed) throws IOException {
    List<Event> events = new RandomEvents(seed).take(100);
    Header header =
        new Header(
            Framing.FORMAT_VERSION,
            seed >>> 1,
            Rules.UPSTREAM,
            true,
            "a build",
            EnumSet.of(Topic.SKY, Topic.OBJECTS, Topic.INTERFACE));
    Ending ending =
        new Ending(5, true, LeftOut.of(LeftOut.Part.POSE, 7), List.of(Ending.skipped("some")));
    Samples.Whole log = new Samples.Whole(header, events, ending);
    assertThat(Samples.read(Samples.hlog(log), AS_IT_IS)).isEqualTo(log);
  }

  @Test
  void gzipAloneTurnsItIntoOneProtobufMessage() throws IOException {
    Proto.Log log = Proto.Log.parseFrom(Samples.gunzip(file));
    assertThat(log.getChunksList())
        .extracting(Proto.Chunk::getNumber)
        .containsExactly(0, 1, 2, 3, 4);
    assertThat(log.getChunks(0).getHeader().getFormatVersion()).isEqualTo(4);
    assertThat(log.getChunks(1).getEventsList()).anyMatch(Proto.Event::hasWth);
    assertThat(log.getChunks(4).getEnd().getNanos()).isEqualTo(150 * Times.SECOND);
  }

  @Test
  void aLogThatWasGzippedAgainStillOpens() throws IOException {
    assertThat(Samples.read(Samples.gzip(file), AS_IT_IS).events()).isEqualTo(source.events());
  }

  @Test
  void aCutAtAnyByteGivesTheWholeChunksBeforeItAndSaysSo() {
    Set<Integer> lengths = new TreeSet<>();
    for (int length = chunkStart(1); length < file.length; length++) {
      Samples.Whole log = Samples.read(Arrays.copyOf(file, length), AS_IT_IS);
      assertThat(log.events()).isEqualTo(source.events().subList(0, log.events().size()));
      assertThat(log.ending().losses())
          .singleElement()
          .extracting(Gap::kind)
          .isEqualTo(Gap.Kind.CUT_SHORT);
      lengths.add(log.events().size());
    }
    assertThat(lengths).hasSize(4).contains(0, source.events().size());
  }

  @Test
  void aChangeToAnyByteIsNoticedOrChangesNothing() {
    int noticed = 0;
    for (int at = 0; at < file.length; at++) {
      byte[] changed = file.clone();
      changed[at] ^= (byte) (1 << (at % 8));
      if (at < chunkStart(1) - 9) {
        assertThatThrownBy(() -> Samples.read(changed, AS_IT_IS))
            .hasMessageContaining("first chunk is damaged");
      } else if (at >= chunkStart(1)) {
        Samples.Whole log = Samples.read(changed, AS_IT_IS);
        int whole = log.ending().damaged() ? log.events().size() : source.events().size();
        assertThat(log.events()).isEqualTo(source.events().subList(0, whole));
        noticed += log.ending().damaged() ? 1 : 0;
      }
    }
    // The rest fall on the bits that pad a deflate stream.
    assertThat(noticed).isGreaterThan(file.length - chunkStart(1) - 5);
  }

  @Test
  void aMissingChunkIsDamage() {
    byte[] spliced =
        ByteBuffer.allocate(file.length - chunkStart(3) + chunkStart(2))
            .put(file, 0, chunkStart(2))
            .put(file, chunkStart(3), file.length - chunkStart(3))
            .array();
    assertThat(Samples.read(spliced, AS_IT_IS).ending().losses().get(0).why())
        .contains("chunk 2", "chunk 3 is in its place");
  }

  @Test
  void twoLogsJoinedAreDamage() {
    byte[] joined = ByteBuffer.allocate(2 * file.length).put(file).put(file).array();
    assertThat(Samples.read(joined, AS_IT_IS).ending().damaged()).isTrue();
  }

  @Test
  void aNewerFormatIsNamed() {
    byte[] newer = file.clone();
    ByteBuffer head = ByteBuffer.wrap(newer).order(ByteOrder.LITTLE_ENDIAN).putInt(16, 7);
    CRC32 crc = new CRC32();
    crc.update(newer, 0, 28);
    head.putInt(28, (int) crc.getValue());
    assertThatThrownBy(() -> Samples.read(newer)).hasMessageContaining("log format 7");
  }

  private int chunkStart(int number) {
    int at = 0;
    for (int i = 0; i < number; i++) {
      at += 40 + ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(at + 24);
    }
    return at;
  }
}
