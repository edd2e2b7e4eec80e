package hafensim.internal.replay.client.guest.link;

import com.google.protobuf.ByteString;
import hafensim.internal.recorder.log.hlog.SingleEvent;
import hafensim.internal.recorder.proto.LinkProto;
import hafensim.internal.recorder.proto.LinkProto.Batch;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Topic;
import java.io.IOException;
import java.util.Iterator;

/**
 * Encodes the events of a batch. Each is encoded as in a log, and any part that a log may not hold
 * is sent beside it.
 */
public final class BatchEvents {
  private final Iterator<ByteString> events;
  private final Iterator<ByteString> gridLayers;
  private final Iterator<LinkProto.InterfaceEvent> ofTheInterface;

  public BatchEvents(Batch batch) {
    events = batch.getEventsList().iterator();
    gridLayers = batch.getGridLayersList().iterator();
    ofTheInterface = batch.getInterfaceEventsList().iterator();
  }

  public static void add(Event event, Batch.Builder batch) {
    if (event.input().kind().topic() == Topic.INTERFACE) {
      batch.addEvents(ByteString.EMPTY).addInterfaceEvents(InterfaceCodec.encode(event));
      return;
    }
    batch.addEvents(SingleEvent.encode(event));
    if (event.input() instanceof Input.Grid grid) {
      batch.addGridLayers(ByteString.copyFrom(grid.layers().toArray()));
    }
  }

  public Event next() throws IOException {
    ByteString logged = events.next();
    Event event =
        logged.isEmpty()
            ? InterfaceCodec.decode(ofTheInterface.next())
            : SingleEvent.decode(logged);
    return event.input() instanceof Input.Grid grid
        ? new Event(
            event.nanos(), event.before(), grid.with(Bytes.wrap(gridLayers.next().toByteArray())))
        : event;
  }
}
