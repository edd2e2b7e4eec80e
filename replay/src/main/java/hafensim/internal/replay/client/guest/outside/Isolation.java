package hafensim.internal.replay.client.guest;

import java.io.IOException;
import java.io.InputStream;
import java.net.DatagramSocket;
import java.net.ProtocolFamily;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.channels.DatagramChannel;
import java.nio.channels.Pipe;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.channels.spi.AbstractSelector;
import java.nio.channels.spi.SelectorProvider;
import java.util.prefs.PreferencesFactory;

/**
 * Keeps a client's usual habits off the user's machine: windows, sockets and preferences. Its home
 * and working folders are the engine's to set. It is no defence against hostile code.
 */
public final class Isolation {
  private Isolation() {}

  @SuppressWarnings("deprecation") // The factories are the one way to refuse sockets on every JDK.
  static void enter() throws IOException {
    // Standard input and output are the link.
    System.setIn(InputStream.nullInputStream());
    System.setOut(System.err);
    System.setProperty("java.awt.headless", "true");
    // Any property of this shape keeps the client's own preferences in memory.
    System.setProperty("haven.prefs.hafensim", "true");
    System.setProperty(
        PreferencesFactory.class.getName(), MemoryPreferences.Factory.class.getName());
    // A parallel stream then runs on its caller's thread.
    System.setProperty("java.util.concurrent.ForkJoinPool.common.parallelism", "0");
    System.setProperty(SelectorProvider.class.getName(), NoChannels.class.getName());
    Socket.setSocketImplFactory(Isolation::refuse);
    ServerSocket.setSocketFactory(Isolation::refuse);
    DatagramSocket.setDatagramSocketImplFactory(Isolation::refuse);
  }

  @SuppressWarnings("TypeParameterUnusedInFormals") // It never returns.
  private static <T> T refuse() {
    throw new Undrivable("it opens a network connection, which a replay never allows");
  }

  /** The JDK makes it by name. */
  public static final class NoChannels extends SelectorProvider {
    @Override
    public DatagramChannel openDatagramChannel() {
      return refuse();
    }

    @Override
    public DatagramChannel openDatagramChannel(ProtocolFamily family) {
      return refuse();
    }

    @Override
    public Pipe openPipe() {
      return refuse();
    }

    @Override
    public AbstractSelector openSelector() {
      return refuse();
    }

    @Override
    public ServerSocketChannel openServerSocketChannel() {
      return refuse();
    }

    @Override
    public SocketChannel openSocketChannel() {
      return refuse();
    }
  }
}
