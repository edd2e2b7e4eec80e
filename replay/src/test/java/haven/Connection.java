package haven;

import java.io.IOException;
import java.nio.channels.DatagramChannel;

/** A connection to no server. Each method fails unless a replay has unplugged it. */
@SuppressWarnings("DoNotCallSuggester") // A replay gives these methods other bodies.
final class Connection {
  Connection() throws IOException {
    DatagramChannel.open().close();
  }

  Connection add(Transport.Callback listener) {
    throw new UnsupportedOperationException();
  }

  void connect() {
    throw new UnsupportedOperationException();
  }
}
