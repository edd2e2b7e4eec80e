package hafensim.internal.replay.serve;

import hafensim.internal.recorder.wire.AllowList;
import hafensim.internal.recorder.wire.Grids;
import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Answers a client's requests for grids. It takes only a grid that it has asked for, so when one
 * changes it is told to ask again.
 *
 * <pre>
 * u8 5 | i32 packet id | u16 offset | u16 the packet's length | bytes
 * </pre>
 */
final class GridFeed {
  private static final int MAP_DATA = 5;

  /** A grid that the log has this soon was the answer to a request like the one in hand. */
  private static final long SOON_NANOS = 2 * Times.SECOND;

  /** A client holds a few dozen. */
  private static final int MOST_REMEMBERED = 4096;

  private final ServedSession served;
  private final FlatGrids flat;
  private final Consumer<byte[]> datagrams;
  private final Consumer<Payload> messages;
  private final Map<Request.Grid, Map.Entry<Long, Input.Grid>> held = new HashMap<>();
  private final Map<Request.Grid, Bytes> answered = new LinkedHashMap<>();
  private int packets;

  GridFeed(ServedSession served, Consumer<byte[]> datagrams, Consumer<Payload> messages) {
    this.served = served;
    this.flat = new FlatGrids(served);
    this.datagrams = datagrams;
    this.messages = messages;
  }

  void take(Input.Grid grid, long nanos, boolean jumping) {
    Request.Grid at = new Request.Grid(grid.x(), grid.y());
    held.put(at, Map.entry(nanos, grid));
    if (!jumping) {
      renew(at, nanos);
    }
  }

  void take(Input.GridsDropped dropped, boolean jumping) {
    held.values().removeIf(grid -> !dropped.keeps(grid.getValue()));
    if (!jumping) {
      answered
          .keySet()
          .removeIf(at -> !dropped.keeps(new Input.Grid(at.x(), at.y(), 0, List.of())));
      Packet message = new Packet().uint8(dropped.corners().isEmpty() ? 2 : 1);
      dropped.corners().forEach(message::int32);
      messages.accept(new Payload(AllowList.MAP_CHANGE, message));
    }
  }

  /** Has the client ask again for what a jump has changed. */
  void catchUp(long nanos) {
    List.copyOf(answered.keySet()).forEach(at -> renew(at, nanos));
  }

  private void renew(Request.Grid at, long nanos) {
    Bytes old = answered.get(at);
    if (old != null && !old.equals(packet(at, nanos))) {
      messages.accept(
          new Payload(AllowList.MAP_CHANGE, new Packet().uint8(0).int32(at.x()).int32(at.y())));
    }
  }

  /** Whether the log lacks that grid, and the client has been sent one next to it. */
  boolean wouldSpreadTo(Request.Grid at) {
    return !served.outline().grids.containsKey(at)
        && !answered.containsKey(at)
        && answered.keySet().stream().anyMatch(at::touches);
  }

  void answer(Request.Grid at, long nanos) {
    Bytes packet = packet(at, nanos);
    answered.put(at, packet);
    if (answered.size() > MOST_REMEMBERED) {
      answered.remove(answered.keySet().iterator().next());
    }
    byte[] bytes = packet.toArray();
    packets++;
    for (int offset = 0; offset < bytes.length; offset += Loopback.USUAL_BYTES) {
      int end = Math.min(offset + Loopback.USUAL_BYTES, bytes.length);
      datagrams.accept(
          new Packet()
              .uint8(MAP_DATA)
              .int32(packets)
              .uint16(offset)
              .uint16(bytes.length)
              .bytes(Arrays.copyOfRange(bytes, offset, end))
              .toArray());
    }
  }

  private Bytes packet(Request.Grid at, long nanos) {
    Map.Entry<Long, Input.Grid> grid = held.get(at);
    NavigableMap<Long, Input.Grid> all = served.outline().grids.get(at);
    if (grid == null && all != null) {
      grid = all.subMap(nanos, true, nanos + SOON_NANOS, true).firstEntry();
    }
    if (grid == null) {
      return flat.filler(at);
    }
    List<Integer> tilesets = served.outline().recordedTiles.get(grid.getValue().layers());
    return tilesets != null && tilesets.stream().allMatch(this::loadsAsSpelled)
        ? Bytes.wrap(Grids.packet(grid.getValue()))
        : flat.of(grid.getValue());
  }

  /** A raw grid may spell a tileset out, in a version that the client does not have. */
  private boolean loadsAsSpelled(int id) {
    return id < Input.ResourceName.FIRST_OWN_ID
        || Objects.equals(served.outline().names.get(id), served.resources().name(id));
  }
}
