package hafensim.internal.replay.client.guest.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.recorder.proto.LinkProto.Cell;
import hafensim.internal.recorder.proto.LinkProto.Reply;
import hafensim.internal.sim.view.Datum;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class LinkTest {
  private static final List<List<Datum>> ROWS =
      List.of(
          List.of(new Datum.Real(0.0), Datum.UNKNOWN, new Datum.Flag(false), new Datum.Text("")),
          List.of(new Datum.Real(-0.0), Datum.ABSENT, new Datum.Flag(false)),
          List.of(),
          List.of(new Datum.Real(Double.NaN), new Datum.Count(0), new Datum.Colour(0xff00ff00)),
          List.of(new Datum.Names(List.of()), new Datum.Count(-1), new Datum.Values(List.of())),
          List.of(new Datum.Names(List.of("a", "b")), new Datum.Count(-1), Datum.ABSENT));

  private static byte[] sent() throws IOException {
    ByteArrayOutputStream pipe = new ByteArrayOutputStream();
    new Link(InputStream.nullInputStream(), pipe)
        .send(Reply.newBuilder().setRows(FieldCodec.encodeRows(ROWS)).build());
    return pipe.toByteArray();
  }

  private static Reply received(byte[] bytes, int length) throws IOException {
    return new Link(new ByteArrayInputStream(bytes, 0, length), OutputStream.nullOutputStream())
        .receive(Reply.parser());
  }

  @Test
  void everyValueArrivesAsItWasSent() throws IOException {
    byte[] bytes = sent();
    assertThat(FieldCodec.decodeRows(received(bytes, bytes.length).getRows())).isEqualTo(ROWS);
  }

  @Test
  void aValueThatIsAsInTheRowBeforeIsNotSent() {
    assertThat(FieldCodec.encodeRows(List.of(ROWS.get(0), ROWS.get(0))).getChangesList())
        .extracting(Cell::getRow)
        .containsExactly(0, 0, 0, 0);
  }

  @Test
  void aReplyThatIsCutShortIsNeverTakenForWhole() throws IOException {
    byte[] bytes = sent();
    for (int length = 0; length < bytes.length; length++) {
      int cut = length;
      assertThatThrownBy(() -> received(bytes, cut)).isInstanceOf(EOFException.class);
    }
  }
}
