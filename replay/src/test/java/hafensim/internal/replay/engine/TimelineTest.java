package hafensim.internal.replay.engine;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.replay.output.text.SettingText;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Phase;
import hafensim.internal.sim.view.Topic;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TimelineTest {
  private static final long MILLI = 1_000_000;
  private static final Header LIVE =
      new Header(1, 5, Rules.BRODGAR, true, "", EnumSet.allOf(Topic.class));
  private static final Input FRAME = new Input.FrameStart();
  private static final Input TM = new Input.ServerTime(true, 1);

  private static Log log(Header header, long endMillis, Event... events) {
    Iterator<Event> each = List.of(events).iterator();
    return new Log() {
      @Override
      public Header header() {
        return header;
      }

      @Override
      public Event next() {
        return each.hasNext() ? each.next() : null;
      }

      @Override
      public Ending ending() {
        return new Ending(endMillis * MILLI, true, LeftOut.NOTHING, List.of());
      }

      @Override
      public void close() {}
    };
  }

  private static Conditions given(Integer fps, String stall, String... settings) {
    return new Conditions(
        fps,
        stall == null ? List.of() : List.of(Stall.parse(stall)),
        Stream.of(settings).map(TimedSetting::parse).toList(),
        null,
        false);
  }

  private static String merged(Log log, Conditions conditions) {
    Timeline timeline = new Timeline(log, conditions);
    StringJoiner text = new StringJoiner(" ");
    for (Event event = timeline.next(); event != null; event = timeline.next()) {
      String what =
          event.input() instanceof Input.SettingChange change
              ? SettingText.format(change)
              : event.input().kind().toString();
      text.add(
          what
              + "@"
              + event.nanos() / MILLI
              + (event.before() == null ? "" : "<" + event.before()));
    }
    return text.toString();
  }

  private static Log live() {
    Event smoke = new Event(250 * MILLI, SettingText.parse("smoke=off"));
    return log(
        LIVE,
        300,
        new Event(90 * MILLI, FRAME),
        new Event(110 * MILLI, Phase.CLOCK, TM),
        new Event(200 * MILLI, FRAME),
        smoke);
  }

  @Test
  void atOneInstantMessagesComeFirstThenSettingsThenTheFrame() {
    Log log = log(Header.messagesOnly(), 200, new Event(0, TM), new Event(100 * MILLI, TM));
    assertThat(merged(log, given(10, null, "rain=off@100ms", "snow=off")))
        .isEqualTo("snow=off@0 tm@0 tm@100 rain=off@100 frame@100 frame@200");
  }

  @Property(seed = "13")
  void framesFallOnTheGridOutsideTheStall(
      @ForAll @IntRange(min = 1, max = 300) int fps,
      @ForAll @IntRange(max = 4000) int from,
      @ForAll @IntRange(max = 4000) int length) {
    Timeline timeline =
        new Timeline(log(Header.messagesOnly(), 6000), given(fps, length + "ms@" + from + "ms"));
    List<Long> frames =
        Stream.generate(timeline::next).takeWhile(Objects::nonNull).map(Event::nanos).toList();
    assertThat(frames)
        .isEqualTo(
            LongStream.rangeClosed(1, 6L * fps)
                .map(k -> k * Times.SECOND / fps)
                .filter(t -> t < from * MILLI || t >= (from + length) * MILLI)
                .boxed()
                .toList());
  }

  @Test
  void aLiveLogKeepsItsFramesAndWhatFellInsideThem() {
    assertThat(merged(live(), Conditions.NONE))
        .isEqualTo("frame@90 tm@110<CLOCK frame@200 smoke=off@250");
  }

  @Test
  void theUsersSettingOverrulesTheLogsAndNeverSplitsAFrame() {
    assertThat(merged(live(), given(null, null, "smoke=on@100ms")))
        .isEqualTo("frame@90 tm@110<CLOCK smoke=on@100 frame@200");
  }

  @Test
  void inputsOfAFrameThatIsDroppedStillArrive() {
    assertThat(merged(live(), given(null, "100ms@0s"))).isEqualTo("tm@110 frame@200 smoke=off@250");
    assertThat(merged(live(), given(10, null)))
        .isEqualTo("frame@100 tm@110 frame@200 smoke=off@250 frame@300");
  }

  @Test
  void overrulingALiveLogIsCalledAWhatIf() {
    assertThat(new Replay(live(), Conditions.NONE).run(frame -> {}).gaps()).isEmpty();
    assertThat(new Replay(live(), given(10, null)).run(frame -> {}).gaps())
        .singleElement()
        .extracting(Gap::toString)
        .asString()
        .contains("changed inputs");
  }

  @Test
  void theLogChoosesTheRulesUnlessTheUserDoes() {
    Header upstream = new Header(1, 0, Rules.UPSTREAM, true, "", LIVE.topics());
    assertThat(Conditions.NONE.rulesFor(upstream)).isEqualTo(Rules.UPSTREAM);
    assertThat(Conditions.NONE.rulesFor(Header.messagesOnly())).isEqualTo(Rules.BRODGAR);
    assertThat(new Conditions(null, List.of(), List.of(), Rules.BRODGAR, false).rulesFor(upstream))
        .isEqualTo(Rules.BRODGAR);
  }
}
