package hafensim.internal.recorder.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.recorder.log.Samples;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CursorTest {
  static Stream<String> clientsAnswers() throws IOException {
    return Files.readAllLines(Samples.FIXTURES.resolve("wire-values.csv")).stream().skip(1);
  }

  @Test
  void numbersDecodeAsTheClientDecodesThem() throws IOException, Malformed {
    List<String> rows = clientsAnswers().toList();
    assertThat(rows).hasSizeGreaterThan(300);
    for (String row : rows) {
      String[] cells = row.split(",", -1);
      Cursor in = new Cursor(HexFormat.of().parseHex(cells[0]));
      if (cells[1].equals("error")) {
        assertThatThrownBy(in::list).isInstanceOf(Malformed.class);
        continue;
      }
      Value.Scalar number = (Value.Scalar) in.list().get(0);
      assertThat(List.of(number.asDouble(), (double) number.asFloat(), number.asInt()))
          .as(row)
          .isEqualTo(
              List.of(
                  Double.valueOf(cells[1]), Double.valueOf(cells[2]), Integer.valueOf(cells[3])));
    }
  }

  @Test
  void longBytesHaveTheirLengthAfterTheFlag() throws Malformed {
    assertThat(list("0e80020000006162" + "0401"))
        .containsExactly(
            new Value.Raw(Bytes.wrap("ab".getBytes(UTF_8))), new Value.Scalar(Tag.UINT8, 1));
  }

  @Test
  void theLastResourceIdIsNil() throws Malformed {
    assertThat(list("23ffff")).containsExactly(Value.Group.NIL);
  }

  @ParameterizedTest
  @CsvSource({
    "0e80ffffff7f,needs 2147483647 bytes",
    "0e80ffffffff,needs -1 bytes",
    "0261,inside a string",
    "63,not the tag",
    "200c00,no value"
  })
  void saysWhatIsWrong(String hex, String why) {
    assertThatThrownBy(() -> list(hex)).isInstanceOf(Malformed.class).hasMessageContaining(why);
  }

  @Test
  void deepNestingIsRefused() {
    assertThatThrownBy(() -> list("08".repeat(100_000))).hasMessageContaining("limit of 32");
  }

  private static List<Value> list(String hex) throws Malformed {
    return new Cursor(HexFormat.of().parseHex(hex)).list();
  }
}
