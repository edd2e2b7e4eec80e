package hafensim.internal.replay.output.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShellTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
"""
a/b.yaml       | a/b.yaml         | a/b.yaml
my logs/a      | "my logs/a"      | "my logs/a"
clock.*        | "clock.*"        | "clock.*"
it's           | "it's"           | "it's"
C:\\a\\b       | 'C:\\a\\b'       | C:\\a\\b
C:\\a b\\      | 'C:\\a b\\'      | "C:\\a b\\\\"
sent("a&b")    | 'sent("a&b")'    | "sent(""a&b"")"
$HOME %PATH%   | '$HOME %PATH%'   | "$HOME "^%"PATH"^%""
""")
  void aWordStaysOneWordAndStaysText(String text, String posix, String cmd) {
    assertThat(Shell.POSIX.word(text)).isEqualTo(posix);
    assertThat(Shell.CMD.word(text)).isEqualTo(cmd);
  }
}
