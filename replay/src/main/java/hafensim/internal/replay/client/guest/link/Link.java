package hafensim.internal.replay.client.guest.link;

import com.google.protobuf.MessageLite;
import com.google.protobuf.Parser;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * One end of the pipes between the host and its guest, which carry the messages of {@code
 * link.proto}.
 *
 * <pre>
 * message  u32 length | Protobuf
 * </pre>
 */
public final class Link {
  private final DataInputStream in;
  private final DataOutputStream out;

  public Link(InputStream in, OutputStream out) {
    this.in = new DataInputStream(new BufferedInputStream(in));
    this.out = new DataOutputStream(new BufferedOutputStream(out));
  }

  public void send(MessageLite message) throws IOException {
    out.writeInt(message.getSerializedSize());
    out.write(message.toByteArray());
    out.flush();
  }

  /** Protobuf's own {@code parseDelimitedFrom} can take a message that was cut short for whole. */
  public <T> T receive(Parser<T> parser) throws IOException {
    byte[] message = new byte[in.readInt()];
    in.readFully(message);
    return parser.parseFrom(message);
  }
}
