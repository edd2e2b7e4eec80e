package hafensim.internal.replay.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.replay.Run;
import hafensim.internal.sim.input.Input;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.zip.DeflaterOutputStream;

/** Recordings of grids, built layer by layer and changed at any level: tiles, zlib or fragments. */
final class GridSubject implements Subject {
  private static final List<String> TILESETS =
      List.of("gfx/tiles/nil", "gfx/tiles/grass", "gfx/tiles/cave", "gfx/tiles/rocks/gneiss");

  private final String start =
      Corpus.text(Run.recording("rooms"))
          .lines()
          .filter(line -> line.matches("[01]\\.\\S+ rmsg [46] .*"))
          .collect(joining("\n", "", "\n"));

  @Override
  public byte[] make(Luck luck) throws IOException {
    StringBuilder text = new StringBuilder(start);
    for (int second = 2, last = 2 + luck.few(); second < last; second++) {
      Packet grid = new Packet().int32(place(-2, luck)).int32(place(3, luck)).uint8(1);
      byte[] bytes = rarely(grid.bytes(layers(luck)).toArray(), luck);
      int cut = luck.below(bytes.length);
      List<byte[]> fragments = new ArrayList<>();
      for (int[] part : new int[][] {{0, cut}, {cut, bytes.length}}) {
        Packet head =
            new Packet()
                .int32(luck.below(20) == 0 ? 2 : second)
                .uint16(part[0])
                .uint16(bytes.length);
        fragments.add(
            new Packet()
                .bytes(rarely(head.toArray(), luck))
                .bytes(Arrays.copyOfRange(bytes, part[0], part[1]))
                .toArray());
      }
      if (luck.oneIn(6)) {
        luck.disturb(fragments);
      }
      for (byte[] fragment : fragments) {
        text.append(second + " map " + Base64.getEncoder().encodeToString(fragment) + "\n");
      }
      if (luck.oneIn(6)) {
        Packet kept =
            new Packet().uint8(luck.below(4)).int32(place(-3, luck)).int32(place(2, luck));
        text.append(
            second
                + " rmsg 3 "
                + Corpus.spell(kept.int32(place(0, luck)).int32(place(4, luck)).toArray())
                + "\n");
      }
    }
    return text.append("12 close\n").toString().getBytes(UTF_8);
  }

  private static int place(int usual, Luck luck) {
    return luck.oneIn(4) ? (int) luck.whole(usual) : usual;
  }

  private static byte[] rarely(byte[] bytes, Luck luck) {
    return luck.oneIn(16) ? luck.mangle(bytes) : bytes;
  }

  private static byte[] layers(Luck luck) throws IOException {
    String kind = luck.pick(List.of("t", "t2", "t3"));
    byte[] bytes =
        new Packet()
            .bytes(layer("m", rarely(new Packet().int32(luck.below(3)).int32(0).toArray(), luck)))
            .bytes(layer(kind, rarely(tiles(kind, luck), luck)))
            .toArray();
    for (int depth = luck.oneIn(8) ? luck.below(7) : 1; depth > 0; depth--) {
      ByteArrayOutputStream deflated = new ByteArrayOutputStream();
      try (OutputStream out = new DeflaterOutputStream(deflated)) {
        out.write(rarely(bytes, luck));
      }
      bytes = layer("z", rarely(deflated.toByteArray(), luck));
    }
    return bytes;
  }

  private static byte[] layer(String name, byte[] body) {
    return new Packet().string(name).uint8(128).int32(body.length).bytes(body).toArray();
  }

  private static byte[] tiles(String kind, Luck luck) {
    boolean narrow = kind.equals("t");
    int first = !narrow && luck.oneIn(4) ? 254 : 0;
    int count = luck.few();
    Packet table = new Packet();
    for (int code = first; code < first + count; code++) {
      table = narrow ? table.uint8(code) : table.uint16(code).uint16(place(code, luck));
      if (kind.equals("t3")) {
        table.uint16(place(700 + luck.below(300), luck));
      } else {
        table.string(luck.oneIn(8) ? luck.name() : luck.pick(TILESETS)).uint16(place(1, luck));
      }
    }
    Packet out =
        new Packet().bytes(rarely((narrow ? table.uint8(-1) : table.uint16(-1)).toArray(), luck));
    int stripe = 1 + luck.below(5000);
    for (int tile = 0; tile < Input.Grid.TILES; tile++) {
      int code = first + tile / stripe % count;
      out = first + count > 256 ? out.uint16(code) : out.uint8(code);
    }
    return out.toArray();
  }

  @Override
  public void take(byte[] input, Luck luck) throws IOException {
    Workout.run(Corpus.open(input, Corpus.OPTIONS), luck);
  }
}
