package hafensim.internal.replay.serve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import hafensim.internal.sim.input.Input;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A client for {@code watch} to start: it logs in as its flags say, and prints what it got. */
public final class WindowlessGame {
  private WindowlessGame() {}

  public static void main(String[] arguments) throws IOException {
    System.out.println("logs in as " + System.getProperty("haven.authuser"));
    System.out.println("preferences in memory: " + System.getProperty("haven.prefs.wndsz"));
    System.out.println("resources " + System.getProperty("haven.resdir"));
    for (String file : List.of("tree.res", "res/bush.res")) {
      Path served = Path.of(System.getProperty("haven.resdir"), file.replace("res/", ""));
      if (Files.exists(served)) {
        String layers = Files.readString(served, ISO_8859_1).contains("code") ? "code" : "art";
        System.out.println(file + " has " + layers);
      }
      if (ClassLoader.getSystemResource(file) != null) {
        System.out.println(file + " is on the classpath");
      }
    }
    if (Boolean.getBoolean("broken")) {
      System.exit(3);
    }
    if (Boolean.getBoolean("deaf")) {
      LockSupport.parkNanos(60_000_000_000L);
    }
    ProtocolClient client = play(Integer.getInteger("haven.gameport"), each -> each.closed);
    System.out.println("objects " + client.all(Input.ObjectDelta.class).size());
    System.exit(Integer.getInteger("status", 0));
  }

  /** Over a real socket, until the test holds. */
  static ProtocolClient play(int port, Predicate<ProtocolClient> enough) throws IOException {
    InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
    // A connected socket would fail on an answer to a server that has gone, before its last words.
    try (DatagramSocket socket = new DatagramSocket(0, loopback)) {
      socket.setSoTimeout(60_000);
      Consumer<byte[]> out =
          bytes -> {
            try {
              socket.send(new DatagramPacket(bytes, bytes.length, loopback, port));
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          };
      ProtocolClient client = new ProtocolClient(out);
      out.accept(ProtocolClient.LOGIN);
      client.ask(0, 0);
      client.sayDrawn();
      while (!enough.test(client)) {
        DatagramPacket datagram = new DatagramPacket(new byte[1 << 16], 1 << 16);
        socket.receive(datagram);
        client.receive(Arrays.copyOf(datagram.getData(), datagram.getLength()));
      }
      return client;
    }
  }
}
