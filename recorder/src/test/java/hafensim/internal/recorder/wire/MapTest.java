package hafensim.internal.recorder.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Input;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MapTest {
  private static final long PRIVATE_ID = 0x0123456789abcdefL;

  private final Grids grids = new Grids();
  private final Fragments fragments = new Fragments();

  private static Packet layer(Packet out, String name, byte[] body) {
    return out.string(name).uint8(128).int32(body.length).bytes(body);
  }

  private static byte[] deflated(byte[] bytes) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (OutputStream zlib = new DeflaterOutputStream(out)) {
      zlib.write(bytes);
    }
    return out.toByteArray();
  }

  /** The first 2,500 tiles have one code, and the rest another. */
  private static byte[] tiles(Packet table, int first, int rest, boolean wide) {
    IntStream.range(0, Input.Grid.TILES)
        .map(i -> i < 2500 ? first : rest)
        .forEach(wide ? table::uint16 : table::uint8);
    return table.toArray();
  }

  private static byte[] grid(long id, String kind, byte[] tiles) throws IOException {
    Packet inner =
        layer(
            layer(
                new Packet(), "m", new Packet().int32((int) id).int32((int) (id >> 32)).toArray()),
            kind,
            tiles);
    return layer(
            new Packet().int32(-3).int32(4).uint8(1),
            "z",
            deflated(layer(inner, "h", new byte[9]).toArray()))
        .toArray();
  }

  private static byte[] byId() {
    return tiles(
        new Packet().uint16(0).uint16(7).uint16(40).uint16(300).uint16(8).uint16(41).uint16(0xffff),
        0,
        300,
        true);
  }

  private static byte[] fragment(int packet, byte[] whole, int from, int to) {
    return new Packet()
        .int32(packet)
        .uint16(from)
        .uint16(whole.length)
        .bytes(Arrays.copyOfRange(whole, from, to))
        .toArray();
  }

  @Test
  void aGridKeepsOnlyItsPlaceASerialNumberAndItsCounts() throws Exception {
    List<Input.Tiles> counts = List.of(new Input.Tiles(40, 2500), new Input.Tiles(41, 7500));

    assertThat(grids.decode(grid(PRIVATE_ID, "t3", byId())))
        .containsExactly(new Input.Grid(-3, 4, 0, counts));
    assertThat(grids.decode(grid(5, "t3", byId())))
        .containsExactly(new Input.Grid(-3, 4, 1, counts));
    assertThat(grids.decode(grid(PRIVATE_ID, "t3", byId())))
        .containsExactly(new Input.Grid(-3, 4, 0, counts));
  }

  @Test
  void aTilesetThatIsSpelledOutIsNamedOnce() throws Exception {
    int own = Input.ResourceName.FIRST_OWN_ID;
    byte[] narrow =
        tiles(new Packet().uint8(3).string("gfx/tiles/nil").uint16(2).uint8(0xff), 3, 3, false);
    byte[] wider =
        tiles(
            new Packet().uint16(1).uint16(9).string("gfx/tiles/nil").uint16(2).uint16(0xffff),
            1,
            1,
            false);
    Input.Grid all = new Input.Grid(-3, 4, 0, List.of(new Input.Tiles(own, 10_000)));

    assertThat(grids.decode(grid(1, "t", narrow)))
        .containsExactly(new Input.ResourceName(own, "gfx/tiles/nil", 2), all);
    assertThat(grids.decode(grid(1, "t2", wider))).containsExactly(all);
  }

  @Test
  void aTileOfNoTilesetIsRefused() {
    assertThatThrownBy(
            () -> grids.decode(grid(1, "t", tiles(new Packet().uint8(0xff), 3, 3, false))))
        .hasMessageContaining("no tileset");
  }

  @Test
  void aGridThatInflatesWithoutEndIsRefused() {
    assertThatThrownBy(() -> grids.decode(grid(1, "h", new byte[Grids.MAX_INFLATED])))
        .hasMessageContaining("limit");
  }

  @Property
  void fragmentsMakeTheirPacketInAnyOrderAndWithRepeats(@ForAll long seed) throws Malformed {
    Random random = new Random(seed);
    byte[] whole = new byte[1 + random.nextInt(3000)];
    random.nextBytes(whole);
    List<byte[]> parts = new ArrayList<>();
    for (int from = 0; from < whole.length; from += 400) {
      parts.add(fragment(7, whole, from, Math.min(from + 400, whole.length)));
    }
    Collections.shuffle(parts, random);
    Fragments own = new Fragments();

    for (byte[] part : parts.subList(1, parts.size())) {
      assertThat(own.add(0, part)).isNull();
      assertThat(own.add(0, part)).isNull();
    }
    assertThat(own.add(0, parts.get(0))).isEqualTo(whole);
  }

  @Test
  void anotherPacketsFragmentDropsOneThatHasWaitedTenSeconds() throws Malformed {
    byte[] whole = {1, 2};
    fragments.add(0, fragment(1, whole, 0, 1));
    fragments.add(Times.SECOND, fragment(2, whole, 0, 1));
    fragments.add(11 * Times.SECOND, fragment(3, whole, 0, 1));

    assertThat(fragments.add(30 * Times.SECOND, fragment(2, whole, 1, 2))).isEqualTo(whole);
    assertThat(fragments.add(30 * Times.SECOND, fragment(1, whole, 1, 2))).isNull();
  }

  @Test
  void aFragmentThatDoesNotFitIsSkipped() throws Malformed {
    assertThat(
            fragments.add(
                0, new Packet().int32(1).uint16(1).uint16(2).bytes(new byte[2]).toArray()))
        .isNull();
    assertThat(fragments.add(0, fragment(1, new byte[] {5, 6}, 0, 2))).containsExactly(5, 6);
  }
}
