package hafensim.internal.recorder.wire;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.log.hlog.RandomEvents;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Value;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a replay sends to a client decodes to what the log holds. */
class PayloadTest {
  @Property(seed = "9")
  void aMessageDecodesToTheInputThatItWasMadeOf(@ForAll long seed) throws Malformed {
    Input input = new RandomEvents(seed).message();
    Payload sent = Payload.of(input);
    assertThat(new AllowList().message(sent.type(), sent.bytes().toArray())).containsExactly(input);
  }

  @Property(seed = "9")
  void anAttributeDecodesToTheOneThatItWasMadeOf(@ForAll long seed) throws Malformed {
    Attribute attribute = new RandomEvents(seed).attribute();
    AllowList decoder = new AllowList();
    // Only a sway's bytes are kept.
    if (attribute instanceof Attribute.Custom custom && custom.state() != null) {
      Payload name =
          Payload.of(new Input.ResourceName(custom.resource(), Attribute.Custom.SWAY, 1));
      decoder.message(name.type(), name.bytes().toArray());
    }
    Payload sent = Payload.of(attribute);
    assertThat(decoder.kept(sent.type(), sent.bytes().toArray())).isEqualTo(attribute);
  }

  @Property(seed = "9")
  void aCursorReadsWhatAPacketWrote(@ForAll long seed, @ForAll int number) throws Malformed {
    List<Value> values = new RandomEvents(seed).values(2);
    Cursor in =
        new Cursor(
            new Packet()
                .list(values)
                .uint8(number)
                .uint16(number)
                .string("größe")
                .int32(number)
                .toArray());
    assertThat(in.list()).isEqualTo(values);
    assertThat(List.of(in.uint8(), in.uint16(), in.string(), in.int32()))
        .isEqualTo(List.of(number & 0xff, number & 0xffff, "größe", number));
    assertThat(in.atEnd()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 127, 128, 255, 256, 70_000})
  void bytesOfAnyLengthComeBack(int length) throws Malformed {
    List<Value> values = List.of(new Value.Raw(Bytes.wrap(new byte[length])), Value.Scalar.of(1));
    assertThat(new Cursor(new Packet().list(values).toArray()).list()).isEqualTo(values);
  }
}
