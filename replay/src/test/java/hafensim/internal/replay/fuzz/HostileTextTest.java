package hafensim.internal.replay.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.replay.Run;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Phase;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.input.WeatherPair;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Topic;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A log with the worst text in every place that holds any, put to every command that shows it. */
class HostileTextTest {
  private static final String EVIL = "=EVIL\033[2J\007\r\u009b\177\u202e\u2066\u061c\u2028;=1+1,@2";

  @TempDir Path scratch;

  @BeforeEach
  void writeTheLog() throws IOException {
    Attribute drawable = new Attribute.Drawable(1, Bytes.EMPTY);
    Attribute overlay = new Attribute.OverlaySet(1, true, 1, Bytes.EMPTY);
    List<Input> inputs =
        List.of(
            new Input.ResourceName(1, EVIL, 1),
            new Input.ResourceArrival(1, null, EVIL),
            new Input.UnknownBranch(EVIL),
            new Input.IdleWeather(EVIL),
            new Input.Mark(),
            new Input.ServerTime(false, 100),
            new Input.WeatherChange(
                false, List.of(new WeatherPair(Value.Scalar.of(1), List.of(new Value.Text(EVIL))))),
            new Input.SkyChange(false, List.of(Value.Scalar.of(1))),
            new Input.Grid(0, 0, 0, List.of(new Input.Tiles(1, Input.Grid.TILES))),
            new Input.ObjectDelta(7, 2, 0, false, false, List.of(drawable, overlay)),
            new Input.ObjectDelta(7, 1, 0, false, false, List.of(drawable)),
            new Input.FrameStart());
    List<Event> events =
        new ArrayList<>(inputs.stream().map(input -> new Event(0, input)).toList());
    events.add(
        new Event(
            0,
            Phase.WEATHER,
            new Input.Checkpoint(
                Map.of(BuiltInField.WEATHER_HELD, new Datum.Names(List.of(EVIL + 2))))));
    events.add(new Event(Times.SECOND, new Input.ServerTime(true, 103)));
    try (OutputStream out = Files.newOutputStream(scratch.resolve("evil.hlog"))) {
      LogWriter writer =
          new LogWriter(
              out, new Header(0, 0, Rules.BRODGAR, true, EVIL, EnumSet.allOf(Topic.class)));
      for (Event event : events) {
        writer.write(event);
      }
      writer.finish(new Ending(Times.SECOND, true, LeftOut.NOTHING, List.of(Ending.skipped(EVIL))));
    }
    Files.writeString(
        scratch.resolve("evil.yaml"),
        """
        log: evil.hlog
        fps: 2
        expect: [{always: count(weather.held) == 0}]
        golden: {fields: weather.held}
        """);
    Files.writeString(
        scratch.resolve("holds.yaml"),
        "log: evil.hlog\nfps: 2\nexpect: [{always: frame < 3 or count(weather.held) == 0}]\n");
    Files.writeString(
        scratch.resolve("typo.yaml"),
        "log: evil.hlog\nexpect: [{always: gfx/typo in weather.held}]\n");
    Files.writeString(scratch.resolve("calm.rec"), "1 close\n");
  }

  private Run run(String line) {
    return Run.of(
        Stream.of(line.split(" ", -1))
            .map(word -> word.startsWith("./") ? scratch.resolve(word) : word.replace("EVIL", EVIL))
            .toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "info ./evil.hlog",
        "cat ./evil.hlog",
        "verify ./evil.hlog",
        "replay ./evil.hlog --fps=2",
        "replay ./evil.yaml --format=csv",
        "replay ./evil.yaml --format=jsonl",
        "state ./evil.yaml --at=end",
        "state ./evil.yaml --at=end --table=arguments",
        "explain ./evil.yaml",
        "explain ./evil.yaml --format=json",
        "report ./evil.yaml -o -",
        "diff ./evil.hlog ./calm.rec --fps=2",
        "diff ./evil.hlog ./evil.hlog --align",
        "check ./evil.yaml --github --update",
        "check ./typo.yaml",
        "shrink ./evil.yaml -o ./out",
        "sweep ./holds.yaml --seeds=3 --faults=fps",
        "trim ./evil.hlog -o ./out.hlog",
        "import ./evil.hlog -o ./out.hlog",
        "doctor --client EVIL",
        "info EVIL",
        "fields EVIL"
      })
  void itIsShownAndCannotActOnATerminal(String line) {
    Run run = run(line);
    assertThat(run.out() + run.err()).contains("EVIL");
    Workout.requirePlain(run.out() + run.err());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", " --table=gobs", " --table=overlays", " --table=wth", " --table=undrawn"})
  void noCellStartsAFormulaWhereCommasOrSemicolonsPartThem(String table) {
    String csv = run("state ./evil.yaml --at=end --format=csv --set=dormant=on" + table).ok();
    assertThat(csv).contains("EVIL");
    // Inside quotes a comma parts nothing, but a spreadsheet that wants semicolons sees no quotes.
    assertThat(csv).doesNotContainPattern("(?m)(^|[,;])\"?=").doesNotContainPattern(";[-+@]");
  }
}
