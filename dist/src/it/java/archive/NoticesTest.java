package archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds THIRD-PARTY.txt to the libraries that the build bundles. */
class NoticesTest {
  private static final Pattern ROW = Pattern.compile("(?m)^([a-z0-9-]+) +(\\d[\\w.-]*) +(\\S+)");
  private static final Pattern HEADING = Pattern.compile("(?m)^==== (.*) ====$");

  private final String notices;

  NoticesTest() throws IOException {
    notices = Files.readString(Unpacked.ROOT.resolve("THIRD-PARTY.txt"));
  }

  static List<Path> libraries() throws IOException {
    String classpath = Files.readString(Unpacked.ROOT.resolve("dist/target/bundled.classpath"));
    return Stream.of(classpath.split(File.pathSeparator, -1))
        .map(Path::of)
        .filter(jar -> jar.getFileName().toString().matches("(?!hafensim-).*\\.jar"))
        .toList();
  }

  private Stream<MatchResult> rows() {
    return ROW.matcher(notices.substring(0, notices.indexOf("===="))).results();
  }

  @Test
  void theTableListsEachLibraryAtItsVersionAndNoOther() throws IOException {
    assertThat(libraries())
        .isNotEmpty()
        .map(jar -> jar.getFileName().toString())
        .containsExactlyInAnyOrderElementsOf(
            rows().map(row -> row.group(1) + "-" + row.group(2) + ".jar").toList());
  }

  /** The other licences name a copyright holder, so each library needs a text of its own. */
  @Test
  void eachHasItsOwnTextOrSharesApaches() {
    assertThat(HEADING.matcher(notices).results().flatMap(h -> Stream.of(h.group(1).split(", "))))
        .containsAll(
            rows()
                .map(row -> row.group(3).equals("Apache-2.0") ? row.group(3) : row.group(1))
                .toList());
  }

  @ParameterizedTest
  @MethodSource("libraries")
  void whatALibraryShipsAsLicenceOrNoticeIsQuotedWhole(Path library) throws IOException {
    try (ZipFile jar = new ZipFile(library.toFile())) {
      for (ZipEntry entry : jar.stream().toList()) {
        if (entry.getName().matches("(?i).*(licen[cs]e|notice)(\\.txt|\\.md)?")) {
          assertThat(words(notices).contains(words(read(jar, entry.getName()))))
              .as("%s of %s is quoted", entry, library.getFileName())
              .isTrue();
        }
      }
    }
  }

  @Test
  void theArchiveAndBothJarsCarryThem() throws IOException {
    String release = "hafensim-" + Unpacked.RELEASE;
    carries("dist/target/" + release + ".zip", release + "/THIRD-PARTY.txt");
    carries("replay/target/hafensim.jar", "META-INF/THIRD-PARTY.txt");
    carries("recorder/target/hafensim-agent.jar", "META-INF/THIRD-PARTY.txt");
  }

  private void carries(String file, String name) throws IOException {
    try (ZipFile zip = new ZipFile(Unpacked.ROOT.resolve(file).toFile())) {
      assertThat(read(zip, name)).as(file).isEqualTo(notices);
    }
  }

  private static String read(ZipFile zip, String name) throws IOException {
    assertThat(zip.getEntry(name)).as("%s in %s", name, zip.getName()).isNotNull();
    return new String(zip.getInputStream(zip.getEntry(name)).readAllBytes(), UTF_8);
  }

  /** Copies of the Apache licence differ in layout, and in the scheme of its address. */
  private static String words(String text) {
    return text.replaceAll("\\s+", " ").replace("https:", "http:").strip();
  }
}
