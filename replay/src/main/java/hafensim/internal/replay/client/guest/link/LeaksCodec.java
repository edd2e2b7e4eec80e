package hafensim.internal.replay.client.guest.link;

import hafensim.internal.recorder.proto.LinkProto;
import hafensim.internal.sim.view.Leaks;

/** Turns {@link Leaks} into its message and back. */
public final class LeaksCodec {
  private LeaksCodec() {}

  public static LinkProto.Leaks encode(Leaks leaks) {
    LinkProto.Leaks.Builder message =
        LinkProto.Leaks.newBuilder().setDepartures(leaks.departures());
    for (Leaks.Held held : leaks.held()) {
      message.addHeld(
          LinkProto.Leaks.Held.newBuilder()
              .setWhat(held.what())
              .setLeftNanos(held.leftNanos())
              .addAllChain(held.chain())
              .setShape(held.shape())
              .setCount(held.count())
              .setBehind(held.behind()));
    }
    return message.build();
  }

  public static Leaks decode(LinkProto.Leaks message) {
    return new Leaks(
        message.getDepartures(), message.getHeldList().stream().map(LeaksCodec::decode).toList());
  }

  private static Leaks.Held decode(LinkProto.Leaks.Held held) {
    return new Leaks.Held(
        held.getWhat(),
        held.getLeftNanos(),
        held.getChainList(),
        held.getShape(),
        held.getCount(),
        held.getBehind());
  }
}
