package hafensim.internal.recorder.resource;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.ResourceFacts;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each way in which a resource can bring or name code. */
class UntrustedResourcesTest {
  private static final Input.ResourceName TREE = new Input.ResourceName(1, "tree", 1);

  @TempDir Path theirs;
  @TempDir Path ours;
  private List<ResourcePlace> places;

  @BeforeEach
  void theirsComeFirst() {
    places = List.of(new ResourcePlace(theirs, false), new ResourcePlace(ours, true));
  }

  private static MadeResource art() {
    return new MadeResource(1).meshes(List.of(0));
  }

  private static MadeResource naming(MadeResource file, String kind, String className) {
    return file.entries(List.of(new ResourceFacts.Entry(kind, className, List.of())));
  }

  private static MadeResource holding(MadeResource file) {
    return file.layer("code", new Packet().string("Tree").bytes("a class".getBytes(UTF_8)));
  }

  private static MadeResource usingLibrary(MadeResource file) {
    return file.layer("codeentry", new Packet().uint8(2).string("lib").uint16(1).string(""));
  }

  private static MadeResource withCode() {
    return holding(naming(art(), "spr", "Tree")).layer("src", new Packet().string("Tree.java"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"folder", "unpacked jar", "jar", "cache"})
  void codeIsLeftOutWhereverItLiesAndItsFactsStay(String store) throws IOException {
    byte[] file = withCode().toArray();
    switch (store) {
      case "folder" -> Files.write(theirs.resolve("tree.res"), file);
      case "unpacked jar" ->
          Files.write(Files.createDirectory(theirs.resolve("res")).resolve("tree.res"), file);
      case "jar" -> {
        try (var jar =
            new ZipOutputStream(Files.newOutputStream(theirs.resolve("hafen-res.jar")))) {
          jar.putNextEntry(new ZipEntry("res/tree.res"));
          jar.write(file);
        }
      }
      default -> {
        try (var entry = new DataOutputStream(Files.newOutputStream(theirs.resolve("ab.0")))) {
          entry.writeByte(1);
          entry.writeUTF("a cache");
          entry.writeUTF("res/tree");
          entry.write(file);
        }
      }
    }
    try (ResourceFinder finder = ResourceFinder.forClient(places)) {
      assertThat(finder.find(TREE).facts()).extracting("meshes").isEqualTo(List.of(0));
      assertThat(finder.untrustedNames()).contains("tree");
      assertThat(finder.codeLeftOut()).isEmpty();
      assertThat(finder.bytes("tree", 1)).isEqualTo(art().toArray());
      assertThat(finder.runs(TREE)).isFalse();
      assertThat(finder.isWhole(TREE)).isFalse();
      assertThat(finder.codeLeftOut()).containsOnlyKeys("tree").containsValue(theirs);
    }
  }

  @Test
  void noClassOrAddressIsNamedAndNoUnknownLayerGetsThrough() throws IOException {
    for (MadeResource file :
        List.of(
            naming(art(), "mat", "java.lang.Thread"),
            usingLibrary(art()),
            art().layer("slink", new Packet().uint8(1).string("../../theirs/tree")),
            art().layer("slink", new Packet().uint8(1).string("//127.0.0.1/tree")),
            art().layer("slink", new Packet().uint8(1).string("file:/theirs/tree")),
            art().layer("lua", new Packet().string("print(1)")))) {
      Files.write(theirs.resolve("tree.res"), file.toArray());
      try (ResourceFinder finder = ResourceFinder.forClient(places)) {
        assertThat(finder.bytes("tree", -1)).isEqualTo(art().toArray());
        assertThat(finder.codeLeftOut()).containsOnlyKeys("tree");
      }
    }
  }

  @Test
  void trustedCodeCannotUseAnUntrustedLibrary() throws IOException {
    Files.write(ours.resolve("tree.res"), usingLibrary(withCode()).toArray());
    Files.write(theirs.resolve("lib.res"), holding(new MadeResource(1)).toArray());
    try (ResourceFinder finder = ResourceFinder.forClient(places)) {
      assertThat(finder.runs(TREE)).isFalse();
      assertThat(finder.codeLeftOut()).containsOnlyKeys("lib");
    }
  }

  @Test
  void aTrustedCopyIsTakenInstead() throws IOException {
    Files.write(theirs.resolve("tree.res"), holding(art()).toArray());
    Files.write(ours.resolve("tree.res"), withCode().toArray());
    try (ResourceFinder finder = ResourceFinder.forClient(places)) {
      assertThat(finder.runs(TREE)).isTrue();
      assertThat(finder.bytes("tree", 1)).isEqualTo(withCode().toArray());
      assertThat(finder.codeLeftOut()).isEmpty();
    }
  }

  @Test
  void theClientsUsualSpriteIsNoCode() throws IOException {
    byte[] file = naming(art(), "spr", "mod").toArray();
    Files.write(theirs.resolve("tree.res"), file);
    try (ResourceFinder finder = ResourceFinder.forClient(places)) {
      assertThat(finder.runs(TREE)).isTrue();
      assertThat(finder.bytes("tree", 1)).isEqualTo(file);
      assertThat(finder.codeLeftOut()).isEmpty();
    }
  }
}
