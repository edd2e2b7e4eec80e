package hafensim.internal.recorder.resource;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.log.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClientJarsTest {
  private static final String KILN = "gfx/terobjs/kiln";
  private static final String RAIN = "gfx/fx/rain";

  @TempDir Path game;

  @BeforeEach
  void install() throws IOException {
    Files.createDirectory(game.resolve("my lib"));
    jar("hafen.jar", "absent.jar hafen.jar my%20lib/named.jar https://host.invalid/a.jar");
    jar("my lib/named.jar", "", KILN);
    jar("beside.jar", "", RAIN);
    Files.writeString(game.resolve("broken.jar"), "half a download");
  }

  private void jar(String name, String classPath, String... resources) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, classPath);
    try (JarOutputStream out =
        new JarOutputStream(Files.newOutputStream(game.resolve(name)), manifest)) {
      for (String resource : resources) {
        out.putNextEntry(new ZipEntry("res/" + resource + ".res"));
        Files.copy(Samples.FIXTURES.resolve("resources/" + resource + ".res"), out);
      }
    }
  }

  @Test
  void aClientHasTheJarsBesideItAndOnItsClassPath() {
    assertThat(ClientJars.of(List.of(game.resolve("hafen.jar"))))
        .containsExactlyInAnyOrder(game.resolve("beside.jar"), game.resolve("my lib/named.jar"));
  }

  @Test
  void aJarOfResourcesLeadsToItsClassPath() {
    try (ResourceFinder finder = new ResourceFinder(List.of(game.resolve("hafen.jar")))) {
      assertThat(finder.version(KILN)).isPresent();
      assertThat(finder.version(RAIN)).isEmpty();
    }
  }

  @Test
  void aClientsFolderLeadsToAllOfItsJars() {
    try (ResourceFinder finder = new ResourceFinder(List.of(game))) {
      assertThat(finder.version(KILN)).isPresent();
      assertThat(finder.version(RAIN)).isPresent();
    }
  }
}
