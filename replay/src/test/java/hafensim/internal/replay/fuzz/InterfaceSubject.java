package hafensim.internal.replay.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.ScenarioWriter;
import hafensim.internal.replay.scenario.StoredSession;
import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Scenarios with the keys that only a real client reads. Those that parse are written again. */
final class InterfaceSubject implements Subject {
  /** A scripted session with each kind of widget message, argument, action and raw attribute. */
  static final String SAMPLE =
      """
      fps: 5
      late:
        - {task: haven.Gob.updateVisibility, gob: 7, during: 1s..1.1s}
        - {task: haven.UI.uimsg, widget: menu, during: 1s..2s}
      given:
        - {at: 0s, widget: menu, create: sm, parent: root, place: [{x: 3, y: 4}], args: [Chop, 1.5]}
        - {at: 0s, widget: bag, create: inv, args: [{x: 1.5, y: 2}, "#ff8000", nil, [7, [8]]]}
        - {at: 1s, widget: bag, parent: gameui, place: [inv]}
        - {at: 1s, widget: bag, message: tt, args: [{resource: gfx/invobjs/axe}, {widget: menu}]}
        - {at: 1s, widget: bag, message: a, args: [{text: "7"}, {bytes: 0aff}, {map: {a: 1}}]}
        - {at: 1s, widget: bag, message: b, args: [{float64: 0.1}, {wire: "0407"}, {uint8: 9}]}
        - {at: 1s, message: {type: 16, bytes: "01000000"}}
        - {at: 1s, key: ctrl+shift+F5}
        - {at: 1s, type: hello}
        - {at: 1s, click: {text: Options, widget: menu}}
        - {at: 1s, click: {widget: menu, x: 5, y: 8, button: 3, hold: shift}}
        - {at: 1s, click: {place: {x: 11, y: 22}}}
        - {at: 1s, gob: 7, move: {x: 20}, composite: gfx/kritter/fox/fox, pose: [gfx/idle]}
        - {at: 2s, gob: 7, pose: {once: gfx/bite, for: 1s}, health: 3}
        - {at: 2s, gob: 7, attribute: {type: 14, bytes: "02"}}
        - {at: 2s, click: {gob: 7}}
        - {at: 2s, do: my.refresh}
        - {at: 2s, widget: menu, destroy: true}
        - {at: 2s, grid: {x: 0, y: 0, id: 1, tiles: {gfx/tiles/grass: 10000}, height: 5}}
        - {at: 2s, grid: {x: 1, y: 0, id: 2, tiles: {gfx/tiles/grass: 10000}, height: {from: 0, dx: 2, dy: 0}}}
        - {at: 2s, grid: {x: 2, y: 0, id: 3, tiles: {gfx/tiles/grass: 10000}, height: [[0, 30], [0, 60]]}}
      end: 3s
      expect:
        - leaks: false
        - {at: end, that: 'sent("cl").count == 1 and absent(widget("menu"))'}
        - {at: end, that: 'any(parts where class like "haven.*") and count(widgets where visible) > 1'}
      """;

  private final List<String> examples =
      Corpus.files(Run.ROOT.resolve("examples"), ".yaml").stream()
          .filter(file -> !Scenario.isProfile(file))
          .map(file -> Corpus.text(file).replaceAll("(?m)^ *(name: |#).*\n", ""))
          .toList();
  private final TextMutator mutator =
      new TextMutator(Stream.concat(Stream.of(SAMPLE), examples.stream()).toList());

  @Override
  public byte[] make(Luck luck) {
    String text = changed(luck);
    // Most changes are refused, so some seeds get further tries.
    for (int tries = luck.below(12); tries > 0 && isRefused(text); tries--) {
      text = changed(luck);
    }
    return text.getBytes(UTF_8);
  }

  private static boolean isRefused(String text) {
    try {
      parse(text);
      return false;
    } catch (RuntimeException e) {
      return e instanceof BadInput;
    }
  }

  private String changed(Luck luck) {
    String text = luck.oneIn(4) ? luck.pick(examples) : SAMPLE;
    for (int i = luck.oneIn(4) ? luck.few() : 1; i > 0; i--) {
      text = mutator.change(text, luck);
    }
    return text;
  }

  static Scenario parse(String text) {
    return Scenario.parse(Run.ROOT.resolve("examples/input.yaml"), text);
  }

  @Override
  public void take(byte[] input, Luck luck) throws IOException {
    Source source = parse(new String(input, UTF_8)).source().whole();
    Workout.requirePlain(new ScenarioWriter().put(source.conditions()).toString());
    StoredSession stored = Workout.read(source.open());
    Workout.asForAClient(stored);
    Workout.spellAndRead(stored);
  }
}
