package hafensim.internal.recorder.resource;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.log.Samples;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

class ResourceFinderTest {
  private static final Path FOLDER = Samples.FIXTURES.resolve("resources");
  private static final String WHEAT = "gfx/terobjs/plants/wheat";

  @TempDir Path scratch;

  private static Input.ResourceArrival find(String name, int version, Path... places) {
    try (ResourceFinder finder = new ResourceFinder(List.of(places))) {
      return finder.find(new Input.ResourceName(1, name, version));
    }
  }

  @Test
  void aPlantsFactsAreItsFactoryAndItsMeshes() {
    ResourceFacts facts = find(WHEAT, 7, FOLDER).facts();
    assertThat(facts.sprite())
        .isEqualTo(
            new ResourceFacts.Entry(
                "spr",
                "haven.res.lib.plants.GrowingPlant",
                List.of(new Value.Scalar(Tag.UINT8, 20))));
    assertThat(facts.meshes()).containsExactly(0, 1, 10, 11, 12, 20, 30, 31);
  }

  @Test
  void aTilesetHasItsTiler() {
    assertThat(find("gfx/tiles/cave", 1, FOLDER).facts().tiler()).isEqualTo("cave");
    assertThat(find("gfx/tiles/nil", 1, FOLDER).facts().tiler()).isEqualTo("gnd");
  }

  @Test
  void theCacheGivesWhatTheFolderGives() throws IOException {
    byte[] recording = Samples.recording("mixed-1");
    Logs.Options cache = new Logs.Options(List.of(Samples.FIXTURES.resolve("cache")), false, false);
    assertThat(Samples.read(recording, cache)).isEqualTo(Samples.read(recording));
  }

  @ParameterizedTest
  @ValueSource(strings = {"res/", "res-preload/", "brodgar-res/", "ours-res/"})
  void aJarGivesWhatTheFolderGives(String folder) throws IOException {
    Path jar = scratch.resolve("my res.jar");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new ZipEntry(folder + WHEAT + ".res"));
      Files.copy(FOLDER.resolve(WHEAT + ".res"), out);
    }
    assertThat(find(WHEAT, 7, jar)).isEqualTo(find(WHEAT, 7, FOLDER));
  }

  @Test
  void anotherVersionIsNotUsed() {
    assertThat(find(WHEAT, 8, FOLDER))
        .isEqualTo(new Input.ResourceArrival(1, null, "only v7 was found"));
  }

  @Test
  void aDamagedFileIsPassedOverForAWholeOne() throws IOException {
    Files.createDirectories(scratch.resolve(WHEAT).getParent());
    Files.write(
        scratch.resolve(WHEAT + ".res"),
        Arrays.copyOf(Files.readAllBytes(FOLDER.resolve(WHEAT + ".res")), 40));
    assertThat(find(WHEAT, 7, scratch).lack()).startsWith("its file is damaged");
    assertThat(find(WHEAT, 7, scratch, FOLDER).facts()).isNotNull();
  }

  @Test
  void aNameCannotLeadOutOfTheFolder() {
    assertThat(find("../terobjs/kiln", 1, FOLDER.resolve("gfx/fx")).facts()).isNull();
  }

  @Test
  void aPlaceThatIsNoStoreIsAnError() {
    assertThatThrownBy(() -> find(WHEAT, 7, scratch.resolve("none")))
        .hasMessageContaining("no such file");
    assertThatThrownBy(() -> find(WHEAT, 7, FOLDER.resolve(WHEAT + ".res")))
        .hasMessageContaining("not a folder or a jar");
  }

  @Test
  void aSpritesTraitsAreReadFromItsClassAndItsLibrarys() throws IOException {
    write("lib", layer("code", "Base\0" + classFile("Base", "haven/Sprite", "haven/Sprite$CDel")));
    write(
        "fx",
        layer("code", "Fx\0" + classFile("Fx", "Base", "haven/Sprite$CUpd"))
            + layer("codeentry", "\1spr\0Fx\0\0\0\2lib\0\1\0\0"));
    ResourceFacts facts = find("fx", 1, scratch).facts();
    assertThat(facts.libraries()).containsExactly(new ResourceFacts.Library("lib", 1));
    assertThat(List.of(facts.updatable(), facts.gradual())).containsOnly(ResourceFacts.Trait.YES);
  }

  @Test
  void aFactorysSpriteIsUnknownAndTheDefaultSpriteIsUpdatable() throws IOException {
    write(
        "made",
        layer("code", "F\0" + classFile("F", "java/lang/Object", "haven/Sprite$Factory"))
            + layer("codeentry", "\1spr\0F\0\0\0"));
    write("mod", layer("codeentry", "\4\10\2ent\0\2spr\0\2mod\0\0\10\2use\0\42lib\0\5\0\0"));
    write("linked", layer("rlink", "\3\7\0"));
    assertThat(find("made", 1, scratch).facts().updatable()).isEqualTo(ResourceFacts.Trait.UNKNOWN);
    assertThat(find("mod", 1, scratch).facts().updatable()).isEqualTo(ResourceFacts.Trait.YES);
    assertThat(find("mod", 1, scratch).facts().libraries())
        .containsExactly(new ResourceFacts.Library("lib", 5));
    assertThat(find("linked", 1, scratch).facts().links()).containsExactly(7);
    assertThat(find("linked", 1, scratch).facts().updatable()).isEqualTo(ResourceFacts.Trait.YES);
  }

  @Property(seed = "10", tries = 1000)
  void aChangedByteIsReadOrRefused(@ForAll @IntRange(max = 423) int at, @ForAll byte value)
      throws IOException {
    byte[] file = Files.readAllBytes(FOLDER.resolve("gfx/terobjs/plants/carrot.res"));
    file[at] = value;
    try {
      assertThat(new ResourceFile(file).meshes).hasSizeLessThanOrEqualTo(8);
    } catch (Malformed e) {
      assertThat(e.why()).isNotBlank();
    }
  }

  private void write(String name, String layers) throws IOException {
    Files.writeString(scratch.resolve(name + ".res"), "Haven Resource 1\1\0" + layers, ISO_8859_1);
  }

  private static String layer(String type, String body) {
    return type
        + "\0"
        + (char) (body.length() & 0xff)
        + (char) (body.length() >> 8)
        + "\0\0"
        + body;
  }

  private static String classFile(String name, String parent, String implemented) {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, name, null, parent, new String[] {implemented});
    return new String(writer.toByteArray(), ISO_8859_1);
  }
}
