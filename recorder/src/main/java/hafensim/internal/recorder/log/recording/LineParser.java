package hafensim.internal.recorder.log.recording;

import hafensim.internal.recorder.log.Detail;
import hafensim.internal.recorder.wire.AllowList;
import hafensim.internal.recorder.wire.Fragments;
import hafensim.internal.recorder.wire.Grids;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.recorder.wire.PlayerId;
import hafensim.internal.recorder.wire.RecordedMessage;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;

/**
 * Parses a recording's lines.
 *
 * <pre>
 * T rmsg TYPE [BYTES]
 * T objd FLAGS ID FRAME [INITFRAME] TYPE:BYTES...
 * T map BASE64
 * T close
 * </pre>
 */
final class LineParser {
  /**
   * What a line holds.
   *
   * @param badGrid why the map packet that it ends cannot be read; else empty
   * @param droppedMessage whether it is a message of which nothing is kept but the player's id
   * @param droppedAttributes the types of those that are not kept
   */
  record Line(
      long nanos,
      List<Input> inputs,
      boolean closes,
      String badGrid,
      boolean droppedMessage,
      List<Integer> droppedAttributes) {
    static Line ofMap(long nanos, List<Input> inputs, String badGrid) {
      return new Line(nanos, inputs, false, badGrid, false, List.of());
    }
  }

  private final AllowList allowList = new AllowList();
  private final Fragments fragments = new Fragments();
  private final Grids grids = new Grids();
  private final PlayerId playerId = new PlayerId();

  private final boolean whole;

  LineParser(Detail detail) {
    this.whole = detail == Detail.WHOLE;
  }

  Line parse(Words words) throws Malformed {
    long nanos = words.nanos();
    String kind = words.word();
    if (kind.equals("map")) {
      return fragment(nanos, words);
    }
    List<Integer> dropped = new ArrayList<>();
    List<Input> inputs =
        switch (kind) {
          case "objd" -> List.of(delta(words, dropped));
          case "rmsg" -> message(words);

          case "close" -> List.of();
          default -> throw new Malformed("expected rmsg, objd, map or close after the time");
        };
    requireEnd(words);
    return new Line(
        nanos,
        inputs,
        kind.equals("close"),
        "",
        kind.equals("rmsg") && inputs.stream().allMatch(Input.Player.class::isInstance),
        dropped);
  }

  private static void requireEnd(Words words) throws Malformed {
    if (words.more()) {
      throw words.expected("the end of the line");
    }
  }

  private List<Input> message(Words words) throws Malformed {
    int type = words.int32("the message's type");
    words.more();
    byte[] payload = words.bytes();
    if (!AllowList.keepsMessage(type)) {
      Input sent = whole ? RecordedMessage.of(type, payload) : null;
      return Stream.concat(Stream.ofNullable(sent), playerId.find(type, payload).stream()).toList();
    }
    List<Input> inputs;
    try {
      inputs = allowList.message(type, payload);
    } catch (Malformed e) {
      // The client records a message only once it has decoded it, so this is damage, not a crash.
      throw new Malformed("message " + type + " is malformed: " + e.why());
    }

    return withArrivals(inputs);
  }

  /** A recording does not say when a resource loaded, so it arrives with its name. */
  private static List<Input> withArrivals(List<Input> inputs) {
    List<Input> all = new ArrayList<>();
    for (Input input : inputs) {
      all.add(input);
      if (input instanceof Input.ResourceName name) {
        all.add(new Input.ResourceArrival(name.id(), null, ""));
      }
    }
    return all;
  }

  /** No other rule needs the map, so a grid that cannot be read costs only that grid. */
  private Line fragment(long nanos, Words words) throws Malformed {
    String base64 = words.word();
    requireEnd(words);
    try {
      byte[] packet = fragments.add(nanos, Base64.getDecoder().decode(base64));
      List<Input> inputs = packet == null ? List.of() : grids.decode(packet);
      if (whole && packet != null) {
        inputs =
            inputs.stream()
                .map(
                    input ->
                        input instanceof Input.Grid grid
                            ? grid.with(Grids.layersOf(packet))
                            : input)
                .toList();
      }
      return Line.ofMap(nanos, withArrivals(inputs), "");
    } catch (IllegalArgumentException e) {
      return Line.ofMap(nanos, List.of(), "it is not Base64");
    } catch (Malformed e) {
      return Line.ofMap(nanos, List.of(), e.why());
    }
  }

  private Input delta(Words words, List<Integer> dropped) throws Malformed {
    String flags = words.word();
    for (int i = 0; i < flags.length(); i++) {
      if ("nivod".indexOf(flags.charAt(i)) < 0) {
        throw new Malformed("expected flags of n, i, v, o and d after objd");
      }
    }
    long id = words.integer("the object's id");
    int frame = words.int32("the frame");
    int initFrame = flags.contains("i") ? words.int32("the INITFRAME") : 0;
    List<Attribute> attributes = new ArrayList<>();
    while (words.more()) {
      int type = words.attributeType();
      byte[] payload = words.bytes();
      try {
        Attribute kept = whole ? allowList.whole(type, payload) : allowList.kept(type, payload);
        if (kept != null) {
          attributes.add(kept);
        } else {
          dropped.add(type);
        }
      } catch (Malformed e) {
        throw new Malformed("attribute " + type + " is malformed: " + e.why());
      }
    }
    return flags.contains("d")
        ? new Input.ObjectRemoval(id, frame)
        : new Input.ObjectDelta(
            id,
            frame,
            Math.max(initFrame, 0),
            flags.contains("v"),
            flags.contains("o"),
            List.copyOf(attributes));
  }
}
