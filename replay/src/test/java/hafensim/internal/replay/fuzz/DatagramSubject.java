package hafensim.internal.replay.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.StoredSession;
import hafensim.internal.replay.serve.InterfaceTrial;
import hafensim.internal.replay.serve.Outline;
import hafensim.internal.replay.serve.Request;
import hafensim.internal.replay.serve.ServedResources;
import hafensim.internal.replay.serve.ServedSession;
import hafensim.internal.replay.serve.Server;
import hafensim.internal.replay.serve.Viewing;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A datagram of a client's, changed, in the middle of a session that has to go on after it. */
final class DatagramSubject implements Subject {
  private static final SocketAddress CLIENT = InetSocketAddress.createUnresolved("client", 1);
  private static final byte[] LOGIN =
      new Packet()
          .uint8(0)
          .uint16(2)
          .string("Hafen")
          .uint16(30)
          .string("a")
          .uint16(1)
          .uint8(0)
          .toArray();
  private static final List<byte[]> SAMPLES =
      Stream.of(
              new Packet().bytes(LOGIN),
              new Packet()
                  .uint8(1)
                  .uint16(0)
                  .uint8(0x81)
                  .uint16(13)
                  .int32(1)
                  .string("initload")
                  .uint8(14),
              new Packet().uint8(2).uint16(1),
              new Packet().uint8(3),
              new Packet().uint8(4).int32(-2).int32(3),
              new Packet().uint8(7).int32(1959581977).int32(5009).int32(1959582193).int32(5010),
              new Packet().uint8(8))
          .map(Packet::toArray)
          .toList();

  private final ServedSession show;

  DatagramSubject() {
    Path file = Run.recording("walks");
    Source read = Scenario.sourceOf(file, Logs.Options.DEFAULT, Inputs::open).whole();
    Source source = StoredSession.of(read).replacing(read, Conditions.NONE);
    Outline outline = new Outline(source);

    ServedResources supply = new ServedResources(outline, List.of(), null, InterfaceTrial.NONE);
    show =
        new ServedSession(source, outline, supply, new Viewing(0, 1, null, 800, 600, false, false));
  }

  @Override
  public byte[] make(Luck luck) {
    byte[] datagram = luck.pick(SAMPLES);
    for (int i = luck.below(4); i > 0; i--) {
      datagram = luck.mangle(datagram);
    }
    return datagram;
  }

  @Override
  public void take(byte[] input, Luck luck) {
    List<byte[]> sent = new ArrayList<>();
    try (Server server =
        new Server(show, (to, datagram) -> sent.add(datagram), Workout::requirePlain)) {
      server.receive(CLIENT, LOGIN, 0);
      server.tick(0);
      server.tick(Times.SECOND);
      sent.clear();
      server.receive(CLIENT, input, Times.SECOND);
      boolean answered = !sent.isEmpty();
      server.tick(3 * Times.SECOND);
      try {
        Request.parse(input);
      } catch (Malformed e) {
        assertThat(answered).as("it was answered").isFalse();
        assertThat(sent).as("the objects after it").anyMatch(datagram -> datagram[0] == 6);
        throw new BadInput(e.why(), e);
      }
    }
  }
}
