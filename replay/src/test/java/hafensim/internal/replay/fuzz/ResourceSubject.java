package hafensim.internal.replay.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.resource.MadeResource;
import hafensim.internal.recorder.wire.Cursor;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.replay.Run;
import hafensim.internal.sim.input.PlantFactory;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A resource with changed layers, which a session draws from: in a folder, a jar or a cache. */
final class ResourceSubject implements Subject {
  private static final String NAME = "gfx/fuzzed";
  private static final int HEAD = 16;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Layer(String type, byte[] body) {}

  private final List<List<Layer>> files = new ArrayList<>();
  private final List<Layer> layers = new ArrayList<>();
  private final Path scratch;

  ResourceSubject(Path scratch) throws IOException {
    this.scratch = scratch;
    for (Path file : Corpus.files(Run.RESOURCES, ".res")) {
      files.add(split(Files.readAllBytes(file)));
      layers.addAll(files.get(files.size() - 1));
    }
    try (InputStream code =
        Luck.class.getResourceAsStream("/haven/res/lib/plants/GrowingPlant.class")) {
      Layer layer =
          new Layer(
              "code",
              new Packet().string("Own").bytes(requireNonNull(code).readAllBytes()).toArray());
      files.add(List.of(layer, entry("spr", "Own", List.of())));
    }
  }

  private static List<Layer> split(byte[] file) {
    try {
      Cursor in = new Cursor(Arrays.copyOfRange(file, HEAD + 2, file.length));
      List<Layer> layers = new ArrayList<>();
      while (!in.atEnd()) {
        layers.add(new Layer(in.string(), in.bytes(in.int32())));
      }
      return layers;
    } catch (Malformed e) {
      throw new AssertionError(e);
    }
  }

  private static Layer entry(String kind, String className, List<Value> arguments) {
    return new Layer(
        "codeentry",
        new Packet()
            .uint8(3)
            .string(kind)
            .string(className)
            .list(arguments)
            .string("")
            .string("")
            .toArray());
  }

  private static Layer madeUp(Luck luck) {
    String factory = luck.pick(List.of(PlantFactory.values())).className();
    List<Value> arguments =
        WireMutator.change(
            List.of(Value.Scalar.of(4), Value.Scalar.of(6), Value.Scalar.of(2f)), luck);
    if (luck.oneIn(2)) {
      return entry("spr", factory, arguments);
    }
    Value own =
        new Value.Group(
            Tag.RESOURCE,
            List.of(
                new Value.Text(luck.oneIn(2) ? NAME : "lib/plants"),
                new Value.Scalar(Tag.UINT16, luck.whole(1))));
    Value use = new Value.Group(Tag.LIST, List.of(new Value.Text("use"), own));
    Value ent =
        new Value.Group(
            Tag.LIST,
            List.of(
                new Value.Text("ent"),
                new Value.Text("spr"),
                new Value.Text(factory),
                new Value.Group(Tag.LIST, arguments)));
    return new Layer(
        "codeentry",
        new Packet().uint8(4).list(WireMutator.change(List.of(use, ent), luck)).toArray());
  }

  @Override
  public byte[] make(Luck luck) {
    List<Layer> own = new ArrayList<>(luck.pick(files));
    for (int i = luck.few(); i > 0; i--) {
      int at = luck.below(own.size());
      switch (own.isEmpty() ? 0 : luck.below(6)) {
        case 0 -> own.add(at, luck.pick(layers));
        case 1 -> own.add(madeUp(luck));
        case 2 -> luck.disturb(own);
        default -> own.set(at, new Layer(own.get(at).type(), luck.mangle(own.get(at).body())));
      }
    }
    Packet file = new Packet().bytes(new MadeResource(1).toArray());
    own.forEach(layer -> file.string(layer.type()).int32(layer.body().length).bytes(layer.body()));
    return luck.oneIn(10) ? luck.mangle(file.toArray()) : file.toArray();
  }

  @Override
  public void take(byte[] input, Luck luck) throws IOException {
    String stage = Corpus.spell(new byte[] {(byte) luck.below(6)});
    String session =
        "0 rmsg 6 \\05\\00"
            + NAME
            + "\\00\\01\\00\n"
            + "1 objd i 7 1 1 1:\\00\\00\\00\\00\\00\\00\\00\\00\\00\\00 2:\\05\\80\\01"
            + stage
            + "\n"
            + "2 objd n 7 2 12:\\03\\00\\00\\00\\05\\80\\01\\01\n"
            + "3 objd n 7 3 2:\\05\\80\\01\\01 12:\\03\\00\\00\\00\\05\\80\\01\\02"
            + " 20:\\05\\00\\00\n"
            + "4 objd n 7 4 12:\\03\\00\\00\\00\\ff\\ff\n"
            + "5 close\n";
    Workout.run(
        Corpus.open(
            session.getBytes(UTF_8), new Logs.Options(List.of(shelve(input, luck)), false, false)),
        luck);
  }

  private Path shelve(byte[] file, Luck luck) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    if (luck.oneIn(8)) {
      try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
        ZipEntry entry = new ZipEntry("res/" + NAME + ".res");
        entry.setTimeLocal(java.time.LocalDateTime.of(2020, 1, 1, 0, 0));
        jar.putNextEntry(entry);
        jar.write(file);
      }
      return Files.write(scratch.resolve("resources.jar"), luck.mangle(bytes.toByteArray()));
    } else if (luck.oneIn(8)) {
      DataOutputStream entry = new DataOutputStream(bytes);
      entry.write(1);
      entry.writeUTF("cache");
      entry.writeUTF("res/" + NAME);
      entry.write(file);
      Path cache = Files.createDirectories(scratch.resolve("cache"));
      Files.write(cache.resolve("entry.0"), luck.mangle(bytes.toByteArray()));
      return cache;
    }
    Files.createDirectories(scratch.resolve("folder/gfx"));
    Files.write(scratch.resolve("folder/" + NAME + ".res"), file);
    return scratch.resolve("folder");
  }
}
