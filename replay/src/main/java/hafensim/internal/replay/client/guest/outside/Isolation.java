package hafensim.internal.replay.client.guest.outside;

import hafensim.internal.recorder.io.Inputs;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.DatagramSocket;
import java.net.ProtocolFamily;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.nio.channels.DatagramChannel;
import java.nio.channels.Pipe;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.channels.spi.AbstractSelector;
import java.nio.channels.spi.SelectorProvider;
import java.nio.file.Path;
import java.util.List;
import java.util.prefs.PreferencesFactory;
import javax.imageio.ImageIO;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Keeps a client's usual habits off the user's machine: windows, sockets and preferences. Its home
 * and working folders are the engine's to set. It is no defence against hostile code.
 */
public final class Isolation {
  private Isolation() {}

  @SuppressWarnings("deprecation") // The factories are the one way to refuse sockets on every JDK.
  public static void enter() throws IOException {
    // Standard input and output are the link.
    System.setIn(InputStream.nullInputStream());
    System.setOut(System.err);
    System.setProperty("java.awt.headless", "true");
    // Any property of this shape keeps the client's own preferences in memory.
    System.setProperty("haven.prefs.hafensim", "true");
    System.setProperty(
        PreferencesFactory.class.getName(), MemoryPreferences.Factory.class.getName());
    // Each picture that is read would otherwise go through a temporary file.
    ImageIO.setUseCache(false);
    // What a library hands to the common pool then runs on its caller's thread.
    System.setProperty("java.util.concurrent.ForkJoinPool.common.parallelism", "0");
    System.setProperty(SelectorProvider.class.getName(), NoChannels.class.getName());
    Socket.setSocketImplFactory(Isolation::refuse);
    ServerSocket.setSocketFactory(Isolation::refuse);
    DatagramSocket.setDatagramSocketImplFactory(Isolation::refuse);
  }

  /** A client finds its own files in the working folder, and can change only these copies. */
  public static void copyIn(List<Path> files) {
    for (Path file : files) {
      try {
        FileUtils.copyToDirectory(file.toFile(), new File("."));
      } catch (IOException e) {
        throw Inputs.unreadable(file.toString(), e);
      }
    }
  }

  @SuppressWarnings("TypeParameterUnusedInFormals") // It never returns.
  private static <T> T refuse() {
    throw ExceptionUtils.asRuntimeException(
        Guards.refused(new SocketException("a replay has no network")));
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
