package archive;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The launcher's decisions, on a stand-in for Java that says which class-data archive it got. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  private static final String JAVA =
      """
      #!/usr/bin/env bash
      archive=/dev/null
      for word; do [[ $word != -XX:SharedArchiveFile=* ]] || archive=${word#*=}; done
      case " $* " in
        " -version ") echo "openjdk version \\"${VERSION:-17.0.1}\\"" >&2 ;;
        *" -Xshare:dump "*) echo "made by $RUN" >"$archive" && [ -z "$FULL" ] ;;
        *".WarmUp "*) [ -z "$KILL" ] || kill -9 $PPID ;;
        *" -jar "*) echo "ran with [$(<"$archive")]" ;;
      esac
      """;

  private Unpacked tool;
  private Path jdk;

  @BeforeEach
  void unpack(@TempDir Path scratch) throws IOException {
    tool = Unpacked.in(scratch.resolve("with a space"));
    jdk = scratch.resolve("jdk");
    Path java = Files.createDirectories(jdk.resolve("bin")).resolve("java");
    assertThat(Files.writeString(java, JAVA).toFile().setExecutable(true)).isTrue();
  }

  private Unpacked.Ran run(String script) throws IOException {
    return tool.bash("export JAVA_HOME='" + jdk + "'\n" + script);
  }

  @Test
  void theArchiveIsMadeOnce() throws IOException {
    assertThat(run("RUN=1 ./hafensim; ln -s \"$PWD/hafensim\" ../link; RUN=2 ../link").ok())
        .isEqualTo("ran with [made by 1]\n".repeat(2));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "echo another build >lib/hafensim.jar.sha256",
        "touch -t 200101010000 lib/cache/*.key",
        "touch -t 209901010000 \"$JAVA_HOME/bin/java\"",
        "mv \"$PWD\" ../moved; cd -P ."
      })
  void aChangeOfJarOrJavaMakesANewArchive(String change) throws IOException {
    assertThat(run("RUN=1 ./hafensim; " + change + "; RUN=2 ./hafensim").ok())
        .isEqualTo("ran with [made by 1]\nran with [made by 2]\n");
  }

  @Test
  void anUnfinishedArchiveIsNotUsed() throws IOException {
    assertThat(run("RUN=1 FULL=yes ./hafensim").ok()).isEqualTo("ran with []\n");
  }

  @Test
  @Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aFirstRunThatIsKilledHoldsNobodyUpAndLeavesNothing() throws IOException {
    assertThat(run("RUN=1 KILL=yes ./hafensim; exit 0").status()).isEqualTo(128 + 9);
    assertThat(run("RUN=2 ./hafensim; find lib/cache -mindepth 1 -type d").ok())
        .isEqualTo("ran with [made by 2]\n");
  }

  @Test
  @Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aBuildThatIsKilledIsMadeAgain() throws IOException {
    String checkout =
        """
        rm -r lib; mkdir -p bin replay/src/main; touch pom.xml replay/pom.xml
        echo 'echo $RUN >replay/target/hafensim.jar; [ $RUN = 2 ] || kill -9 $(<pid)' >bin/mvn
        chmod +x bin/mvn
        """;
    run(checkout).ok();
    String start = "PATH=$PWD/bin:$PATH; echo $$ >pid; exec ./hafensim";
    assertThat(run("export RUN=1; " + start).status()).isEqualTo(128 + 9);
    assertThat(run("export RUN=2; " + start).status()).isZero();
    assertThat(run("cat replay/target/hafensim.jar").ok()).isEqualTo("2\n");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void runsThatStartTogetherMakeOneArchive() throws IOException {
    String out = run("for n in 1 2 3 4; do RUN=$n ./hafensim & done; wait").ok();
    assertThat(out).matches("(ran with \\[made by \\d]\n)\\1{3}");
  }

  @Test
  void itGoesWithoutWhereNoCacheCanBeMade() throws IOException {
    assertThat(run("touch lib/cache; RUN=1 ./hafensim").ok()).isEqualTo("ran with []\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.8.0_402", "16"})
  void anOldJavaIsRefusedByName(String version) throws IOException {
    Unpacked.Ran ran = run("VERSION=" + version + " ./hafensim");
    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.out()).isEmpty();
    assertThat(ran.err()).contains("needs Java 17 or later", "java is " + version + ";");
  }
}
