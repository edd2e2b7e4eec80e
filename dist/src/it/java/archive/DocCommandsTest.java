package archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each shell command of the docs in bash, with the stand-in as the reader's client. */
@DisabledOnOs(OS.WINDOWS)
class DocCommandsTest {
  /** The files that the docs take a reader to have. This build is itself the run of Maven. */
  private static final String READER =
      """
      mkdir -p home/.local/bin home/opt path bin ../good sim
      ln -s "$ROOT"/{recorder,replay,dist} .
      ln -s "$PWD/hafensim" path/
      ln -s "$(ls recorder/target/protobuf-maven-plugin/*/*/*/protoc* | head -1 | xargs realpath)" path/protoc
      for builder in mvn ant; do echo '#!/bin/sh' >path/$builder; chmod +x path/$builder; done

      cp -r replay/target/test-classes classes
      jar --create --file hafen.jar --main-class hafensim.standin.StandIn -C classes .
      for copy in bin/hafen.jar new.jar old.jar ../good/hafen.jar; do cp hafen.jar $copy; done

      cp fixtures/cases/kilns/session.rec .
      # Each frame of a diff through two clients is costly, so they get only the session's start.
      { awk '$1 < 8' session.rec; echo '8.000000 close'; } >start.rec
      gzip <start.rec >session.rec.gz
      ./hafensim import start.rec --resources fixtures/resources -o session.hlog
      for copy in mine.hlog theirs.hlog ../session.hlog; do cp session.hlog $copy; done
      for copy in sim/ ../bug.yaml; do cp scenarios/clock/rebase.yaml $copy; done
      sed -n '/^```yaml$/,/^```$/p' README.md | grep -v '^```' >menu.yaml
      cat >ours.yaml <<END
      fields: {my.ambient: glob.lightamb}
      settings:
        my.brightness: {read: haven.Knobs.BRIGHTNESS.get(), write: haven.Knobs.BRIGHTNESS.set(value)}
      END

      git init -q .
      for n in 1 2 3; do git -c user.name=n -c user.email=n@example.com commit -q --allow-empty -m $n; done
      git bisect start HEAD HEAD~2
      """;

  private static final String SETTING =
      "set -o pipefail; export HOME=$PWD/home PATH=$PWD/path:$JAVA_HOME/bin:$PATH ROOT='"
          + Unpacked.ROOT
          + "'\n";

  /** All the copies run one launcher, so that its class-data archive is made only once. */
  private static final String COPY =
      """
      tar -C .. --exclude=lib/cache -cf - . | tar -C "$PLACE" -xf -
      ln -sf "$PWD/hafensim" "$PLACE/${PWD##*/}/"
      """;

  @TempDir static Path scratch;
  private static Unpacked tool;

  @BeforeAll
  static void unpack() throws IOException {
    tool = Unpacked.in(scratch.resolve("reader"));
    Unpacked.Ran ran = tool.bash(SETTING + READER);
    assertThat(ran.status()).as(ran.err()).isZero();
  }

  /** JUnit warns of each link out of a folder that it deletes. */
  @AfterAll
  static void unlink() throws IOException {
    tool.bash("find ../.. -type l -delete").ok();
  }

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Unpacked.ROOT.resolve("docs"))) {
      return Stream.concat(Stream.of(Unpacked.ROOT.resolve("README.md")), docs.sorted())
          .filter(page -> page.toString().endsWith(".md") && !commands(page).isEmpty())
          .toList();
    }
  }

  private static List<String> commands(Path page) {
    return Pattern.compile("(?s)```sh\n(.*?)```")
        .matcher(contentOf(page.toFile(), "UTF-8"))
        .results()
        .flatMap(block -> block.group(1).replace("\\\n", "").lines())
        .toList();
  }

  private static Unpacked copyFor(Path page) throws IOException {
    Path place = Files.createDirectory(scratch.resolve(page.getFileName()));
    tool.bash("set -o pipefail; PLACE='" + place + "'\n" + COPY).ok();
    return new Unpacked(place.resolve(tool.folder().getFileName()));
  }

  @ParameterizedTest
  @MethodSource("pages")
  @Execution(ExecutionMode.CONCURRENT)
  void itsCommandsRunInOrder(Path page) throws IOException {
    Unpacked copy = copyFor(page);
    for (String command : commands(page)) {
      String filledIn =
          command
              .replace("NAME.hlog", "*.hlog")
              .replace("path/to/", "")
              // The other commands take sim to hold the reader's own scenarios.
              .replaceAll("^hafensim init .*", "$0 fresh")
              .replaceAll("check sim (.*) sim/hafensim-", "check fresh $1 fresh/hafensim-")
              .replace("--runs 3", "--runs 1")
              .replace("AgentBenchmark REC", "AgentBenchmark session.rec 1");
      // The docs explain and check a session that has a fault.
      int status = command.matches("hafensim (explain|check bug/).*") ? 1 : 0;
      Unpacked.Ran ran = copy.bash(SETTING + filledIn);
      assertThat(ran.status()).as("%s%n%s%s", command, ran.out(), ran.err()).isEqualTo(status);
    }
  }
}
