package hafensim.internal.replay.serve;

import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.SocketAddress;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The server's socket, which is on 127.0.0.1 and nowhere else, and its real time. */
public final class Loopback implements AutoCloseable {
  public static final String HOST = "127.0.0.1";
  public static final int USUAL_PORT = 1870;

  /** A datagram is filled to about this size. */
  static final int USUAL_BYTES = 1200;

  /** What one message or delta may take of the largest datagram. */
  static final int MOST_BYTES = 60_000;

  private static final int TICK_MILLIS = 4;

  private final DatagramSocket socket;

  /** Port 0 takes a free one. */
  public Loopback(int port) {
    if (port < 0 || port > 0xffff) {
      throw new BadInput("a port is from 0 to 65535, and not " + port);
    }
    try {
      socket = new DatagramSocket(port, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
      socket.setSoTimeout(TICK_MILLIS);
    } catch (IOException e) {
      throw new BadInput(
          "cannot listen on "
              + HOST
              + ":"
              + port
              + ": "
              + e.getMessage()
              + "; --port 0 takes a free port",
          e);
    }
  }

  public int port() {
    return socket.getLocalPort();
  }

  /** Serves until it is done or told to stop. Gives how far a client got. */
  public Server.Progress serve(
      ServedSession served, Keyboard keys, Predicate<Server.Progress> goOn, Consumer<String> say) {
    byte[] buffer = new byte[1 << 16];
    try (Server server = new Server(served, this::send, say)) {
      while (goOn.test(server.progress()) && !server.isDone()) {
        DatagramPacket datagram = new DatagramPacket(buffer, buffer.length);
        if (receive(datagram)) {
          server.receive(
              datagram.getSocketAddress(),
              Arrays.copyOf(buffer, datagram.getLength()),
              System.nanoTime());
        }
        server.tick(System.nanoTime());
        Key key = keys.poll();
        if (key != null) {
          server.press(key, System.nanoTime());
        }
      }
      return server.progress();
    }
  }

  private boolean receive(DatagramPacket datagram) {
    try {
      socket.receive(datagram);
      return true;
    } catch (IOException nothingOrAClientThatHasGone) {
      return false;
    }
  }

  private void send(SocketAddress to, byte[] datagram) {
    try {
      socket.send(new DatagramPacket(datagram, datagram.length, to));
    } catch (IOException lost) {
      // Like any other lost datagram, it is sent again if it matters.
    }
  }

  @Override
  public void close() {
    socket.close();
  }
}
