package hafensim.internal.replay.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GivenWriterTest {
  @TempDir Path scratch;

  /** The recordings have plants, late names, stale deltas, wire types and two ids for one name. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "cases/kilns",
        "cases/weather",
        "cases/sky",
        "cases/fields",
        "cases/walks",
        "cases/clock-faults",
        "corners/drawable-two-ids",
        "corners/weather-two-ids",
        "corners/random-brodgar"
      })
  void aRecordingWrittenAsGivenReplaysTheSame(String name) throws IOException {
    Path recording = Run.FIXTURES.resolve(name).resolve("session.rec");
    Source source =
        Scenario.sourceOf(
            recording, new Logs.Options(List.of(Run.RESOURCES), false, false), Inputs::open);
    StoredSession stored = StoredSession.of(source);
    String text =
        new ScenarioWriter()
            .items("given", GivenWriter.items(stored.events()))
            .put("end", Times.format(stored.endNanos()))
            .toString();
    Source given = Scenario.parse(scratch.resolve("a.yaml"), text).source();
    assertThat(states(given)).isEqualTo(states(source));
  }

  @Test
  void aWidgetsValuesAreWrittenAsTheyAreRead() {
    String arguments =
        "[Chop, {text: '12'}, ' a ', 3, 1.5, nil, '#ff0000', {x: 1, y: 2}, {x: 1.0, y: -0.25},"
            + " {float64: 0.1}, {uint8: 7}, {resource: a/b}, {bytes: 0aff}, {map: {k: [v, 1]}}]";
    Map<String, Object> item =
        GivenWriter.items(
                events("end: 1s\ngiven:\n- {widget: root, message: m, args: " + arguments + "}\n"))
            .get(0);
    assertThat(ScenarioWriter.flow(item.get("args")))
        .isEqualTo(arguments.replace("' a '", "{text: ' a '}"));
  }

  /** The compiler holds the writer to every kind, and this holds the reader to the writer. */
  @Test
  void everyKindThatAServerSendsIsReadAndWritten() {
    List<Event> events =
        events(
            """
            given:
            - {resource: [a/b, a/c]}
            - {tm: 5, astro: {dt: 0.5}, light: {ang: 1}, wth: {}, sky: []}
            - {grid: {x: 0, y: 0, tiles: a/c}, keepGrids: []}
            - {gob: 1, move: {x: 11}, drawable: a/b, composite: a/b, custom: a/b}
            - {gob: 1, overlay: {id: 2, resource: a/b}, removeOverlay: 3}
            - {gob: 1, walk: {x: 1, vy: -2}, step: [1s, {time: 1.001s, end: 2s}], stop: homing}
            - {gob: 1, homing: {target: 2, y: 3, speed: 4}, follow: 5, player: 1}
            - {gob: 1, attribute: {type: 7, bytes: "0a00"}}
            - {message: {type: 9, bytes: "0a00"}}
            - {gob: 1, finish: 2}
            - {gob: 1, remove: true}
            end: 1s
            """);
    assertThat(events.stream().map(event -> event.input().kind()))
        .hasSameElementsAs(
            Stream.of(InputKind.values())
                .filter(kind -> kind.from() == InputKind.From.SERVER)
                .filter(kind -> kind != InputKind.UNKNOWN_BRANCH)
                .toList());
    assertThat(
            events.stream()
                .flatMap(
                    event ->
                        event.input() instanceof Input.ObjectDelta delta
                            ? delta.attributes().stream()
                            : Stream.empty())
                .map(Attribute::kind))
        .contains(Attribute.Kind.values());
    String written =
        new ScenarioWriter().items("given", GivenWriter.items(events)).put("end", "1s").toString();
    assertThat(events(written)).isEqualTo(events);
  }

  private List<Event> events(String scenario) {
    return InterfaceSpellingTest.eventsOf(scenario);
  }

  /** A resource with no name yet shows its id, which is not kept. */
  private static List<String> states(Source source) {
    List<String> states = new ArrayList<>();
    source
        .with(new Conditions(1, List.of(), List.of(), null, false))
        .replay(
            Frame.END,
            frame -> {
              Stream.of(BuiltInField.values())
                  .filter(field -> field != BuiltInField.WEATHER_HELD)
                  .forEach(
                      field -> states.add(frame.number() + " " + field + " " + frame.read(field)));
              if (frame.number() % 10 == 0) {
                Stream.of(Table.OVERLAYS, Table.SPROUTS)
                    .forEach(
                        table ->
                            states.add(
                                frame.number()
                                    + " "
                                    + table
                                    + " "
                                    + frame.view().rows(table).hashCode()));
              }
            });
    return states;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{wth: {rain: [{wire: '0407'}]}}|rain.rate == 7",
        "{wth: {'#1': [], rain: [5]}}|count(weather.held) == 2 and count(weather.drawn) == 1",
        "{wth: {'#12': [5]}}, {at: 1s, resource: {name: gfx/fx/rain, id: '#12'}}|rain.rate == 5",
        "{gob: 1, custom: '#3'}, {gob: 2, custom: a/b}|gobs.count == 1",
        "{gob: 1, attributes: [{plume: 1}, {removeOverlay: 1}, {plume: 2}]}|absent(overlay(1, 1))"
            + " and plumes.count == 1",
      })
  void givenCanSayWhatALogCan(String given, String that) throws IOException {
    Path file =
        Files.writeString(
            scratch.resolve("a.yaml"),
            "given: [" + given + "]\nend: 2s\nexpect:\n- at: end\n  that: " + that);
    assertThat(Run.of("check", file).ok()).contains("1 check passed");
  }

  @Test
  void givenCanSayThatAResourceIsMissing() throws IOException {
    Path file =
        Files.writeString(
            scratch.resolve("a.yaml"),
            """
            given: [{resource: {name: a/b, missing: true}}, {gob: 1, drawable: a/b}]
            end: 2s
            expect: [{at: end, that: absent(sprouts.drawn)}]
            """);
    Run run = Run.of("check", file);
    assertThat(run.refused()).contains("unknown is not absent", "sprouts.drawn = unknown");
    assertThat(run.out()).contains("a/b v1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{wth: {rain: [{wire: '01ff'}]}}|one tagged value",
        "{wth: {rain: [{wire: '04070408'}]}}|one tagged value",
        "{wth: {rain: [{wire: xy}]}}|one tagged value",
        "{resource: {name: a/b, id: 12}}|an id like",
        "{resource: [{name: a/b, id: '#2'}, {name: a/c, id: '#2'}]}|#2 is named twice",
        "{resource: {name: a/b, missing: true, updatable: true}}|does not go with missing",
        "{gob: 1, remove: true, attributes: []}|does not go with remove",
      })
  void aSlipInThoseKeysIsRefused(String given, String why) throws IOException {
    Path file = Files.writeString(scratch.resolve("a.yaml"), "given: [" + given + "]\nend: 2s");
    assertThat(Run.of("cat", file).refused()).contains(why);
  }
}
