package hafensim.internal.replay;

import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** A scripted recording that logs in by itself, with other ids than a made-up login has. */
public final class ScriptedLogin {
  private ScriptedLogin() {}

  /** Takes further lines, of times between 2 s and 4 s. */
  public static Path write(Path folder, String more) throws IOException {
    Packet tiles = new Packet().uint8(0).string("gfx/tiles/moor").uint16(1).uint8(255);
    Packet grid = new Packet().int32(0).int32(0).uint8(1);
    grid.string("t").sizedBytes(tiles.bytes(new byte[Input.Grid.TILES]).toArray());
    grid.string("h").sizedBytes(new Packet().uint8(0).float32(2).toArray());
    Packet fragment = new Packet().int32(1).uint16(0).uint16(grid.length()).bytes(grid.toArray());
    return Files.writeString(
        folder.resolve("login.rec"),
        "0.1 rmsg 13 SECRET-key\n"
            + "0.1 rmsg 6 \\01\\00gfx/borka/body\\00\\01\\00\n"
            + "0.1 rmsg 6 \\02\\00paginae/PRIVATE-wound\\00\\01\\00\n"
            + create("0.1", 1, "lbl", 0, "PRIVATE-account")
            + line("1", new WidgetMessage.Destroy(1))
            + create("1", 6, "gameui", 0, "PRIVATE-name", 70)
            + create("1", 7, "mapview", 6, 0, 0, 70)
            + "1.1 map "
            + Base64.getEncoder().encodeToString(fragment.toArray())
            + "\n1.2 objd i 70 1 1 6:\\01\\00 5:\\00\\00PRIVATE-speech\\00"
            + " 18:\\00hand\\00\\01\\00\\ff 10:\\09\\00\\00\\00\\01\\00PRIVATE-bone\\00\n"
            + create("2", 9, "sm", 6, "Chop", "PRIVATE-chat")
            + create("2", 10, "ui/pointer:3", 6)
            + create("2", 11, "lbl", 10, "PRIVATE-kin")
            + line("2", new WidgetMessage.Tell(10, "tip", List.of()))
            + create("2", 12, "sess", 0, "a.invalid", 1870, "SECRET-cookie")
            + more
            + "4 close\n");
  }

  public static String create(String time, int id, String type, int parent, Object... arguments) {
    List<Value> values =
        Stream.of(arguments)
            .<Value>map(
                each ->
                    each instanceof Integer number
                        ? Value.Scalar.of(number.intValue())
                        : new Value.Text((String) each))
            .toList();
    return line(time, new WidgetMessage.Create(id, type, parent, List.of(), values));
  }

  private static String line(String time, WidgetMessage message) {
    Payload payload = message.payload();
    String bytes = HexFormat.of().withPrefix("\\").formatHex(payload.bytes().toArray());
    return time + " rmsg " + payload.type() + " " + bytes + "\n";
  }
}
