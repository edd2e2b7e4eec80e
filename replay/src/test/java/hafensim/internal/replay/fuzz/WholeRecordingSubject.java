package hafensim.internal.replay.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import hafensim.internal.recorder.log.Detail;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.replay.scenario.StoredSession;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A recording with changed widget messages and poses, which is read as for a real client. */
final class WholeRecordingSubject implements Subject {
  /** A line of a recording is its start, and then its bytes. */
  private record Line(String start, Payload payload) {}

  private final List<Line> lines = new ArrayList<>();

  WholeRecordingSubject() {
    add(new WidgetMessage.Create(1, "gameui", 0, List.of(), List.of()).payload());
    add(new WidgetMessage.Create(2, "mapview", 1, List.of(), List.of()).payload());
    for (Event event :
        StoredSession.of(InterfaceSubject.parse(InterfaceSubject.SAMPLE).source()).events()) {
      if (event.input() instanceof Input.ObjectDelta delta) {
        for (Attribute attribute : delta.attributes()) {
          Payload payload = Payload.of(attribute);
          lines.add(new Line("objd n 7 " + lines.size() + " " + payload.type() + ":", payload));
        }
      } else {
        Stream.ofNullable(Payload.of(event.input())).forEach(this::add);
      }
    }
  }

  private void add(Payload payload) {
    lines.add(new Line("rmsg " + payload.type() + " ", payload));
  }

  @Override
  public byte[] make(Luck luck) {
    List<Line> order = new ArrayList<>(lines);
    if (luck.oneIn(2)) {
      luck.disturb(order);
    }
    StringBuilder text = new StringBuilder();
    for (Line line : order) {
      byte[] bytes = luck.oneIn(10) ? change(line, luck) : bytes(line.payload());
      text.append("1.000000 ").append(line.start()).append(Corpus.spell(bytes)).append('\n');
    }
    return text.append("2.000000 close\n").toString().getBytes(UTF_8);
  }

  private static byte[] change(Line line, Luck luck) {
    byte[] bytes = bytes(line.payload());
    WidgetMessage message =
        WidgetMessage.in(
            new Input.Message(line.payload().type(), Bytes.wrap(bytes), List.of(), "", ""));
    if (!line.start().startsWith("rmsg") || luck.oneIn(3)) {
      return luck.mangle(bytes);
    } else if (message instanceof WidgetMessage.Create old) {
      return bytes(
          new WidgetMessage.Create(
                  luck.oneIn(3) ? (int) luck.whole(old.id()) : old.id(),
                  luck.oneIn(3) ? luck.name() : old.type(),
                  luck.oneIn(3) ? (int) luck.whole(old.parent()) : old.parent(),
                  WireMutator.change(old.place(), luck),
                  WireMutator.change(old.arguments(), luck))
              .payload());
    } else if (message instanceof WidgetMessage.Tell old) {
      String name = luck.oneIn(3) ? luck.name() : old.name();
      return bytes(
          new WidgetMessage.Tell(old.id(), name, WireMutator.change(old.arguments(), luck))
              .payload());
    }
    return luck.mangle(bytes);
  }

  private static byte[] bytes(Payload payload) {
    return payload.bytes().toArray();
  }

  @Override
  public void take(byte[] input, Luck luck) throws IOException {
    StoredSession stored =
        Workout.read(
            Logs.open("input", new ByteArrayInputStream(input), Corpus.OPTIONS, Detail.WHOLE));
    Workout.asForAClient(stored);
    Workout.spellAndRead(StoredSession.shareable(Workout.source(stored), warning -> {}));
    Workout.run(Corpus.open(input, Corpus.OPTIONS), luck);
  }
}
