package hafensim.internal.replay.client.host;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.sim.BadInput;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Stands between a guest's JVM and the user's debugger, on loopback. A JVM can wait for a debugger
 * only as it starts. So it connects to us, and we keep its "started" event and let it run. At the
 * chosen frame we suspend it and hand that event to the debugger, which then sets its breakpoints
 * and resumes, as for any JVM that was started with {@code suspend=y}.
 *
 * <pre>
 * JDWP command  u32 length of it all | u32 id | u8 0 | u8 command set | u8 command | data
 * </pre>
 */
final class DebuggerRelay implements Closeable {
  private static final String LOOPBACK = "127.0.0.1";
  private static final byte[] HANDSHAKE = "JDWP-Handshake".getBytes(US_ASCII);
  private static final int HEAD_BYTES = 11;
  private static final byte VIRTUAL_MACHINE = 1;
  private static final byte SUSPEND = 8;
  private static final byte RESUME = 9;
  private static final int LOOK_MILLIS = 100;
  private static final int HANDSHAKE_MILLIS = 5000;

  private final List<Closeable> open = new CopyOnWriteArrayList<>();
  private final ServerSocket forTheGuest = listen(0);
  private @Nullable Socket guest;
  private byte[] startedEvent = {};

  String jvmFlag() {
    return "-agentlib:jdwp=transport=dt_socket,server=n,suspend=y,address="
        + LOOPBACK
        + ":"
        + forTheGuest.getLocalPort();
  }

  /** Lets a JVM with our flag run, unless it ends first. */
  void release(Process jvm) throws IOException {
    try (forTheGuest) {
      forTheGuest.setSoTimeout(LOOK_MILLIS);
      while (guest == null && jvm.isAlive()) {
        try {
          guest = accept(forTheGuest);
        } catch (SocketTimeoutException notYet) {
          // It may have refused a flag.
        }
      }
    }
    if (guest != null) {
      guest.getOutputStream().write(HANDSHAKE);
      guest.getInputStream().skipNBytes(HANDSHAKE.length);
      startedEvent = readPacket();
      command(RESUME);
    }
  }

  /** Returns once a debugger has attached. The guest is then suspended until that resumes it. */
  void handOver(int port, Consumer<String> listeningAt) throws IOException {
    Socket debugger;
    try (ServerSocket door = listen(port)) {
      listeningAt.accept(LOOPBACK + ":" + door.getLocalPort());
      do {
        debugger = accept(door);
      } while (!shakesHands(debugger));
    }
    command(SUSPEND);
    pass(debugger, requireNonNull(guest), new byte[0]);
    pass(requireNonNull(guest), debugger, startedEvent);
  }

  private ServerSocket listen(int port) {
    try {
      ServerSocket socket = new ServerSocket();
      open.add(socket);
      socket.bind(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port));
      return socket;
    } catch (IOException e) {
      throw new BadInput(
          "cannot listen for a debugger at "
              + LOOPBACK
              + (port == 0 ? "" : ":" + port)
              + ": "
              + Inputs.reason(e)
              + (port == 0 ? "" : "; choose another port with --debug-port"),
          e);
    }
  }

  private Socket accept(ServerSocket door) throws IOException {
    Socket socket = door.accept();
    open.add(socket);
    socket.setTcpNoDelay(true);
    return socket;
  }

  /** A script may connect only to see whether the port is open yet. */
  private boolean shakesHands(Socket caller) {
    try {
      caller.setSoTimeout(HANDSHAKE_MILLIS);
      if (Arrays.equals(caller.getInputStream().readNBytes(HANDSHAKE.length), HANDSHAKE)) {
        caller.setSoTimeout(0);
        caller.getOutputStream().write(HANDSHAKE);
        return true;
      }
    } catch (IOException noDebugger) {
      // The next caller may be one.
    }
    open.remove(caller);
    IOUtils.closeQuietly(caller);
    return false;
  }

  /** No event has been asked for, so the next packet is the reply. */
  private void command(byte command) throws IOException {
    ByteBuffer packet = ByteBuffer.allocate(HEAD_BYTES).putInt(HEAD_BYTES).putInt(0);
    requireNonNull(guest)
        .getOutputStream()
        .write(packet.put((byte) 0).put(VIRTUAL_MACHINE).put(command).array());
    readPacket();
  }

  private byte[] readPacket() throws IOException {
    DataInputStream in = new DataInputStream(requireNonNull(guest).getInputStream());
    int length = in.readInt();
    byte[] rest = in.readNBytes(length - Integer.BYTES);
    return ByteBuffer.allocate(length).putInt(length).put(rest).array();
  }

  /** When either side leaves, so do we. A JVM whose debugger has gone runs on. */
  private static void pass(Socket from, Socket to, byte[] first) {
    Thread thread =
        new Thread(
            () -> {
              try (from;
                  to) {
                to.getOutputStream().write(first);
                from.getInputStream().transferTo(to.getOutputStream());
              } catch (IOException left) {
                // Both are closed by now.
              }
            },
            "hafensim debugger");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void close() {
    open.forEach(IOUtils::closeQuietly);
  }
}
