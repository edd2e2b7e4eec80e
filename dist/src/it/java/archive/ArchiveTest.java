package archive;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a user does with the archive, on a real JVM. */
@DisabledOnOs(OS.WINDOWS)
class ArchiveTest {
  private static Unpacked tool;

  @BeforeAll
  static void unpack(@TempDir Path scratch) throws IOException {
    tool = Unpacked.in(scratch.resolve("plain"));
  }

  @Test
  void theVersionNamesTheReleaseAndTheLogFormat() throws IOException {
    assertThat(tool.bash("./hafensim --version").ok())
        .matches("hafensim " + Pattern.quote(Unpacked.RELEASE) + ", log format \\d+\n");
  }

  @Test
  void theScenariosHaveAllTheirFixtures() throws IOException {
    assertThat(tool.bash("./hafensim check scenarios").ok()).contains("known-hitch.yaml");
  }

  @Test
  void recordGivesTheClientTheAgentBesideTheLauncher() throws IOException {
    assertThat(tool.bash("./hafensim record printenv JAVA_TOOL_OPTIONS").out())
        .contains("-javaagent:" + tool.folder().toRealPath().resolve("hafensim-agent.jar") + "=");
  }

  @Test
  void itHoldsTheSchemasAndTheWindowsLauncher() {
    assertThat(tool.folder().resolve("schemas/hlog.proto")).isNotEmptyFile();
    assertThat(tool.folder().resolve("schemas/scenario.schema.json")).isNotEmptyFile();
    assertThat(tool.folder().resolve("hafensim.cmd")).content().startsWith("@echo off\r\n");
  }

  @Test
  void itsClassesComeFromTheClassDataArchive() throws IOException {
    assertThat(tool.bash("JAVA_OPTS=-Xlog:class+load ./hafensim --version").ok())
        .contains("hafensim.internal.replay.cli.Main source: shared objects file");
  }

  @Test
  void aClassDataArchiveThatTheJvmRefusesChangesNothing(@TempDir Path scratch) throws IOException {
    String info = "./hafensim info fixtures/cases/kilns/session.rec --resources fixtures/resources";
    String keep = "'" + scratch + "/kept'";
    String before = tool.bash(info).ok();
    String spoil = "a=$(echo lib/cache/*.jsa); mv $a " + keep + "; head -c 99999 " + keep + " >$a;";
    String after = tool.bash(spoil + "trap \"mv -f " + keep + " $a\" EXIT;" + info).ok();
    assertThat(after).isNotEmpty().isEqualTo(before);
  }

  @Test
  void benchNamesWhatIsWrongWithAClient() throws IOException {
    Unpacked.Ran ran =
        tool.bash(
            "gzip <fixtures/cases/kilns/session.rec >kilns.rec.gz\n"
                + "./hafensim bench kilns.rec.gz --runs 1 --client schemas");
    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.err()).contains("it has no class haven.Glob");
  }

  @Test
  void itLeavesOutWhatOnlyItsOwnDevelopersNeed() throws IOException {
    assertThat(tool.bash("./hafensim --help").ok()).contains("replay").doesNotContain("bench");
    assertThat(tool.bash("unzip -l lib/hafensim.jar").ok()).doesNotContain("cli/Completion");
  }

  @Test
  void benchAsksForAGzippedRecording() throws IOException {
    Unpacked.Ran ran = tool.bash("./hafensim bench fixtures/cases/kilns/session.rec");
    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.err()).contains("needs a gzipped recording").doesNotContain("Exception");
  }

  @Test
  void bashCompletesACommandAndItsOptions() throws IOException {
    assertThat(completions("hafensim sh")).isEqualTo("shrink");
    assertThat(completions("hafensim check --sh")).isEqualTo("--shard");
  }

  private static String completions(String line) throws IOException {
    String script =
        """
        set +e
        compopt() { :; } # It works only at a prompt.
        . completion/hafensim.bash
        read -ra COMP_WORDS <<<"$COMP_LINE"
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        [[ $(complete -p hafensim) =~ -F\\ ([a-z_]+) ]] && "${BASH_REMATCH[1]}"
        printf %s "${COMPREPLY[*]}"
        """;
    return tool.bash("COMP_LINE='" + line + "'\n" + script).ok();
  }
}
