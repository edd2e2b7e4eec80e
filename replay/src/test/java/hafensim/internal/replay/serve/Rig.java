package hafensim.internal.replay.serve;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.resource.ResourcePlace;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.sim.Times;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A server and a client under a clock of the test's, on a network that may lose and reorder. */
final class Rig {
  static final SocketAddress ADDRESS = InetSocketAddress.createUnresolved("client", 1);
  private static final long TICK = Times.SECOND / 20;

  /** The session as a log would hold it. */
  final Source allowed;

  final ServedSession served;
  final Server server;
  final List<byte[]> sent = new ArrayList<>();
  ProtocolClient client = new ProtocolClient(this::toServer);
  double loss;
  long now;

  private final Random random = new Random(1);
  private final List<Runnable> underway = new ArrayList<>();

  Rig(Path file) {
    this(file, from(0));
  }

  Rig(Path file, Viewing viewing) {
    this(file, viewing, List.of(), null);
  }

  Rig(Path file, Viewing viewing, List<Path> places, @Nullable ResourceFolder folder) {
    this(file, viewing, places, folder, InterfaceTrial.NONE);
  }

  Rig(
      Path file,
      Viewing viewing,
      List<Path> places,
      @Nullable ResourceFolder folder,
      InterfaceTrial trial) {
    allowed = Scenario.sourceOf(file, Logs.Options.DEFAULT, Inputs::open);
    Source source = allowed.whole();
    Outline outline = new Outline(source);

    served =
        new ServedSession(
            source,
            outline,
            new ServedResources(outline, ResourcePlace.trusted(places), folder, trial),
            viewing);
    server = new Server(served, (to, datagram) -> toClient(datagram), line -> {});
  }

  static Viewing from(double seconds) {
    return new Viewing((long) (seconds * 1e9), 1, null, 800, 600, false, false);
  }

  private void toClient(byte[] datagram) {
    sent.add(datagram);
    carry(() -> client.receive(datagram));
  }

  private void toServer(byte[] datagram) {
    carry(() -> server.receive(ADDRESS, datagram, now));
  }

  private void carry(Runnable delivery) {
    if (random.nextDouble() >= loss) {
      underway.add(loss > 0 ? random.nextInt(underway.size() + 1) : underway.size(), delivery);
    }
  }

  /** The first login always gets through. */
  Rig logIn() {
    client = new ProtocolClient(this::toServer);
    client.loggedIn = loss > 0;
    server.receive(ADDRESS, ProtocolClient.LOGIN, now);
    return run(0);
  }

  Rig run(double seconds) {
    for (long end = now + (long) (seconds * 1e9); ; now += TICK) {
      server.tick(now);
      // On a bad network, some are left for a later tick.
      while (!underway.isEmpty() && (loss == 0 || random.nextInt(20) > 0)) {
        underway.remove(0).run();
      }
      if (now >= end) {
        return this;
      }
    }
  }
}
