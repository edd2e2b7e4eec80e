package hafensim.internal.replay.serve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.recorder.resource.MadeResource;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.ScriptedLogin;
import hafensim.internal.replay.scenario.StoredSession;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The server, with a protocol client of the tests' own and no real time. */
class ServeTest {
  private static final String KILN =
      """
      given:
        - {at: 0s, tm: 1000, every: 2s}
        - {at: 1s, wth: {rain: [400]}}
        - {at: 1s, gob: 7, move: {x: 110, y: 220}, drawable: gfx/terobjs/kiln, plume: 1}
        - {at: 2s, gob: 8, composite: gfx/borka/body, follow: 7}
        - {at: 3s, player: 8}
        - {at: 5s, gob: 7, removeOverlay: 1}
      end: 30s
      """;

  @TempDir Path scratch;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(scratch.resolve(name), text);
  }

  private static List<Input> logged(Rig rig) {
    return StoredSession.of(rig.allowed).events().stream().map(Event::input).toList();
  }

  @Test
  void groundWithNoTilesGetsAStandInAndWeatherWithNoCodeIsNotSent() throws IOException {
    Path bare = Run.ROOT.resolve("fixtures/resources");
    ResourceFolder folder = new ResourceFolder(scratch.resolve("out"));
    folder.addTrusted(bare);
    Rig rig = new Rig(write("a.yaml", KILN), Rig.from(0), List.of(bare), folder).logIn().run(2);
    assertThat(rig.served.warnings().toString()).contains("gfx/tiles/grass", "gfx/fx/rain");
    assertThat(Files.readString(folder.root().resolve("gfx/tiles/grass.res"), ISO_8859_1))
        .contains("PNG");
    assertThat(rig.client.all(Input.WeatherChange.class))
        .singleElement()
        .satisfies(change -> assertThat(change.pairs()).isEmpty());
  }

  /** Each object's deltas and removals, in their order. */
  static Map<Long, List<Input.OfObject>> byObject(List<Input> inputs) {
    return inputs.stream()
        .filter(input -> input.kind() == InputKind.DELTA || input.kind() == InputKind.REMOVAL)
        .map(Input.OfObject.class::cast)
        .distinct()
        .collect(Collectors.groupingBy(Input.OfObject::id));
  }

  static List<Input> reliable(List<Input> inputs) {
    return inputs.stream().filter(input -> Payload.of(input) != null).toList();
  }

  @ParameterizedTest
  @CsvSource({"walks,0", "walks,0.3", "crowd,0.3", "weather,0.3", "sky,0.5"})
  void everyMessageArrivesInOrderWhateverIsLostOrReordered(String name, double loss) {
    Rig rig = new Rig(Run.recording(name));
    rig.loss = loss;
    rig.logIn().run((double) rig.served.outline().ending().nanos() / 1e9 + 20);
    List<Input> got = reliable(rig.client.inputs);
    assertThat(got.get(0)).isInstanceOf(Input.LightChange.class);
    assertThat(got.subList(1, got.size())).isNotEmpty().isEqualTo(reliable(logged(rig)));
    assertThat(byObject(rig.client.inputs)).isEqualTo(byObject(logged(rig)));
  }

  @Test
  void whatIsAcknowledgedIsNotSentAgainAndTheRestIs() throws IOException {
    Rig rig = new Rig(write("a.yaml", "{given: [{at: 1s, gob: 7, tm: 5}], end: 1m}")).logIn();
    rig.loss = 1;
    rig.run(3);
    assertThat(byObject(rig.client.inputs)).isEmpty();
    rig.loss = 0;
    rig.run(1).sent.clear();
    assertThat(byObject(rig.client.inputs)).containsOnlyKeys(7L);
    assertThat(rig.client.all(Input.ServerTime.class)).hasSize(1);
    assertThat(rig.run(5).sent).isEmpty();
  }

  @Test
  void messageNumbersWrapRound() throws IOException {
    Rig rig = new Rig(write("a.yaml", "{given: [{at: 1ms, tm: 1, every: 1ms}], end: 66s}"));
    assertThat(rig.logIn().run(67).client.all(Input.ServerTime.class)).hasSize(66_000);
  }

  @ParameterizedTest
  @CsvSource({"walks,12.3", "crowd,20", "kilns,60", "fields,30", "mixed-1,45"})
  void fromGivesTheWorldThatTheLogHasByThen(String name, double seconds) {
    Rig rig = new Rig(Run.recording(name), from(seconds, 0.001)).logIn().run(1);
    assertSameWorld(rig, seconds);
  }

  private static Viewing from(double seconds, double speed) {
    return new Viewing((long) (seconds * 1e9), speed, null, 800, 600, false, false);
  }

  @ParameterizedTest
  @ValueSource(strings = {"walks", "crowd", "kilns", "mixed-2"})
  void soDoesAJumpInAPause(String name) {
    Rig rig = new Rig(Run.recording(name)).logIn().run(4);
    rig.server.press(Key.PAUSE, rig.now);
    rig.server.press(Key.STEP, rig.run(3).now);
    rig.server.press(Key.STEP, rig.run(3).now);
    assertSameWorld(rig.run(3), 24);
  }

  /** The model is the judge: it replays what the client got, and the log up to that time. */
  private void assertSameWorld(Rig rig, double seconds) {
    List<Input> wanted =
        StoredSession.of(rig.allowed).events().stream()
            .filter(event -> event.nanos() <= (long) (seconds * 1e9))
            .map(Event::input)
            .toList();
    List<String> world = WorldText.of(wanted, scratch);
    assertThat(world).hasSizeGreaterThan(8);
    assertThat(WorldText.of(rig.client.inputs, scratch)).isEqualTo(world);
  }

  @Test
  void aLateStartSendsTheLastWordAndNotTheHistory() throws IOException {
    String hours =
        "{given: [{at: 1s, tm: 0, rate: 2, every: 1s}, {gob: 7, move: {x: 1, y: 2}, every: 1s}],"
            + " end: 3h}";
    Rig rig = new Rig(write("a.yaml", hours), Rig.from(7201)).logIn();
    assertThat(rig.client.all(Input.ObjectDelta.class)).hasSize(1);
    assertThat(rig.run(2).client.all(Input.ServerTime.class))
        .containsExactly(
            new Input.ServerTime(false, 14_400),
            new Input.ServerTime(false, 14_402),
            new Input.ServerTime(true, 14_404));
  }

  @Test
  void speedScalesTimeAndAPauseStopsIt() throws IOException {
    Rig rig = new Rig(write("a.yaml", KILN), from(0, 4)).logIn().run(2);
    assertThat(rig.client.all(Input.ServerTime.class)).hasSize(5);
    rig.server.press(Key.PAUSE, rig.now);
    assertThat(rig.run(9).client.all(Input.ServerTime.class)).hasSize(5);
    rig.server.press(Key.PAUSE, rig.now);
    assertThat(rig.run(1).client.all(Input.ServerTime.class).subList(5, 7))
        .extracting(Input.ServerTime::incremental)
        .containsExactly(false, true);
  }

  @Test
  void dropAndDelayApply() throws IOException {
    String changes = "drop: [{kind: tm}]\ndelay: [{kind: wth, by: 3s}]\n";
    Rig rig = new Rig(write("a.yaml", KILN + changes)).logIn().run(3.9);
    assertThat(rig.client.all(Input.WeatherChange.class)).isEmpty();
    assertThat(rig.run(0.1).client.all(Input.WeatherChange.class)).hasSize(1);
    assertThat(rig.client.all(Input.ServerTime.class)).isEmpty();
  }

  @Test
  void eachLoginStartsAfreshAndARepeatOfItsRequestDoesNot() throws IOException {
    Rig rig = new Rig(write("a.yaml", KILN));
    List<Input> first = rig.logIn().run(6).client.inputs;
    assertThat(rig.logIn().run(6).client.inputs).isEqualTo(first);
    SocketAddress other = InetSocketAddress.createUnresolved("other", 2);
    rig.loss = 1;
    rig.server.receive(other, ProtocolClient.LOGIN, rig.now);
    rig.run(0).sent.clear();
    rig.server.receive(other, ProtocolClient.LOGIN, rig.now);
    assertThat(rig.run(0).sent).containsExactly(new byte[] {0, 0});
  }

  @Test
  void whatThePlayerDoesAndMalformedDatagramsChangeNothing() throws IOException {
    Path file = write("a.yaml", KILN);
    Rig rig = new Rig(file).logIn().run(2);
    for (String hex : List.of("", "00", "0002", "01", "02ff7f", "0401", "0701", "0800", "09ff")) {
      rig.server.receive(Rig.ADDRESS, HexFormat.of().parseHex(hex), rig.now);
    }
    rig.sent.clear();
    byte[] click = new Packet().uint8(1).uint16(5).uint8(1).int32(1).string("click").toArray();
    rig.server.receive(Rig.ADDRESS, click, rig.now);
    assertThat(rig.sent).containsExactly(new byte[] {2, 5, 0});
    assertThat(rig.run(4).client.inputs).isEqualTo(new Rig(file).logIn().run(6).client.inputs);
    assertThat(rig.client.closed).isFalse();
  }

  @Test
  void theCameraKeepsToThePlayerOrToTheObjectGiven() throws IOException {
    Path file = write("a.yaml", KILN);
    assertThat(new Rig(file).logIn().run(6).client.all(Input.Player.class))
        .containsExactly(new Input.Player(8));
    Rig rig = new Rig(file, new Viewing(0, 1, 7L, 800, 600, false, false)).logIn().run(6);
    assertThat(rig.client.all(Input.Player.class)).containsExactly(new Input.Player(7));
    Packet place = new Packet().uint8(3).int32(10 * 1024).int32(20 * 1024);
    assertThat(rig.client.messages.toString()).contains(Bytes.wrap(place.toArray()).toString());
  }

  @Test
  void aGridIsFlatGroundOfItsTilesetsAndIsAskedForAgainWhenItChanges() throws IOException {
    String text =
        """
        given:
          - {at: 1s, grid: {x: 2, y: 3, tiles: {gfx/tiles/nil: 6000, gfx/tiles/boards: 4000}}}
          - {at: 5s, grid: {x: 2, y: 3, tiles: gfx/tiles/cave}}
          - {at: 7s, keepGrids: []}
        end: 9s
        """;
    Rig rig = new Rig(write("a.yaml", text)).logIn();
    assertThat(tiles(rig, 2, 3)).isEqualTo(Map.of("gfx/tiles/nil", 6000, "gfx/tiles/boards", 4000));
    assertThat(tiles(rig, 9, 9)).isEqualTo(Map.of("gfx/tiles/nil", 10_000));
    rig.client.ask(9, 10);
    assertThat(rig.run(0).client.all(Input.Grid.class))
        .as("made-up ground does not spread")
        .hasSize(2);
    assertThat(rig.run(8).client.messages.stream().filter(message -> message.type() == 3))
        .extracting(message -> message.bytes().toString())
        .containsExactly("000200000003000000", "02");
    assertThat(tiles(new Rig(scratch.resolve("a.yaml"), Rig.from(6)).logIn(), 2, 3))
        .containsOnlyKeys("gfx/tiles/cave");
    assertThat(tiles(new Rig(write("b.yaml", KILN)).logIn(), 0, 0))
        .containsOnlyKeys("gfx/tiles/grass");
  }

  private static Map<String, Integer> tiles(Rig rig, int x, int y) {
    rig.client.ask(x, y);
    List<Input.Grid> grids = rig.run(0).client.all(Input.Grid.class);
    Map<Integer, String> names = new HashMap<>();
    rig.client.all(Input.ResourceName.class).forEach(name -> names.put(name.id(), name.name()));
    assertThat(grids.get(grids.size() - 1)).extracting("x", "y").containsExactly(x, y);
    return grids.get(grids.size() - 1).tiles().stream()
        .collect(Collectors.toMap(each -> names.get(each.resource()), Input.Tiles::count));
  }

  @Test
  void aRecordingsMapAndPosesPassRawAndNothingPrivateDoes() throws IOException {
    byte[] layout = new byte[Input.Grid.TILES];
    layout[1234] = 1;
    Packet tiles = new Packet().uint8(0).string("gfx/tiles/grass").uint16(1);
    tiles.uint8(1).string("gfx/tiles/nil").uint16(1).uint8(255).bytes(layout);
    byte[] grid =
        new Packet().int32(4).int32(5).uint8(1).string("t").sizedBytes(tiles.toArray()).toArray();
    byte[] fragment = new Packet().int32(1).uint16(0).uint16(grid.length).bytes(grid).toArray();
    Path recording =
        write(
            "a.rec",
            """
            0.1 rmsg 13 PRIVATE-key
            0.1 rmsg 1 \\01\\00\\00\\00PRIVATE-chat\\00
            0.1 rmsg 6 \\01\\00gfx/borka/body\\00\\01\\00
            0.1 rmsg 6 \\02\\00gfx/borka/idle\\00\\01\\00
            0.1 rmsg 6 \\03\\00paginae/PRIVATE-wound\\00\\01\\00
            0.2 map MAP
            0.3 objd i 7 1 1 6:\\01\\00 5:PRIVATE-speech 16:\\02\\01\\02\\00\\ff\\ff 14:\\02 17:models 18:gear 20:\\04\\00\\07PRIVATE
            0.4 objd n 7 2 16:\\04\\02\\02\\80\\04wave\\ff\\ff\\05 10:\\09\\00\\00\\00\\02\\00hand\\00
            2 close
            """
                .replace("MAP", Base64.getEncoder().encodeToString(fragment)));
    for (int from = 0; from < 2; from++) {
      Rig rig = new Rig(recording, Rig.from(from)).logIn().run(1);
      tiles(rig, 4, 5);
      rig.server.close();
      String sent = rig.sent.stream().map(each -> new String(each, ISO_8859_1)).collect(joining());
      assertThat(sent).contains("gfx/borka/idle", "models", "gear", "hand");
      assertThat(sent).doesNotContain("PRIVATE");
      assertThat(rig.client.attributes)
          .contains(
              new Payload(16, new Packet().uint8(2).uint8(1).uint16(2).uint16(0xffff)),
              new Payload(14, new Packet().uint8(2)));
      assertThat(sent.contains("wave")).isEqualTo(from == 0);
      assertThat(rig.client.packets).containsExactly(Bytes.wrap(grid));
    }
    Run.of("import", recording, "--no-cache", "-o", scratch.resolve("a.hlog")).ok();
    Rig rig = new Rig(scratch.resolve("a.hlog")).logIn().run(1);
    assertThat(tiles(rig, 4, 5)).isEqualTo(Map.of("gfx/tiles/grass", 9999, "gfx/tiles/nil", 1));
    rig.server.close();
    assertThat(rig.client.packets).doesNotContain(Bytes.wrap(grid));
    assertThat(rig.client.attributes).extracting(Payload::type).containsExactly(6, 16, 14, 16, 10);
    assertThat(rig.served.limits().get(0))
        .contains("frame times", "settings", "models and equipment");
  }

  /** Each message to the interface, as its type or name and its widget's id. */
  private static List<String> widgets(Rig rig) throws Malformed {
    List<String> all = new ArrayList<>();
    for (Payload each : rig.client.messages) {
      WidgetMessage message = WidgetMessage.decode(each.type(), each.bytes().toArray());
      if (message != null) {
        all.add(
            (message instanceof WidgetMessage.Create create
                    ? create.type()
                    : message instanceof WidgetMessage.Tell tell
                        ? tell.name()
                        : message.getClass().getSimpleName())
                + " "
                + message.id());
      }
    }
    return all;
  }

  @Test
  void aScenariosWidgetsFollowTheViewAndGameUiComesOnlyIfItCanBeBuilt()
      throws IOException, Malformed {
    Path file =
        write(
            "a.yaml",
            """
            given:
            - {at: 1s, widget: 7, create: sm, parent: root}
            - {at: 1s, widget: 8, create: inv, parent: gameui}
            - {at: 2s, widget: 8, message: sz}
            - {at: 2s, key: "1"}
            end: 9s
            """);
    for (int from : List.of(0, 3)) {
      Rig rig = new Rig(file, Rig.from(from)).logIn().run(3);
      assertThat(widgets(rig))
          .containsExactly("gameui 1", "mapview 2", "Add 1", "sm 7", "inv 8", "sz 8");
      assertThat(rig.client.all(Input.AstroChange.class)).hasSize(1);
    }
    Rig bare =
        new Rig(
            file,
            Rig.from(0),
            List.of(),
            new ResourceFolder(scratch.resolve("out")),
            new InterfaceTrial(new TreeMap<>(Map.of("gfx/hud/a", 1)), "since it has no font"));
    assertThat(scratch.resolve("out/gfx/hud/a.res")).exists();
    assertThat(widgets(bare.logIn().run(3))).containsExactly("mapview 2", "sm 7");
    assertThat(bare.served.limits().toString())
        .contains(
            "not shown: gameui",
            "since it has no font",
            "address: 2",
            "not played: the scenario's keys");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"create: sess", "create: ../a", "create: img, args: ['https://a.invalid/b']"})
  void aScenariosWidgetCannotLeadAClientElsewhere(String widget) throws IOException {
    Path file = write("a.yaml", "{given: [{at: 1s, widget: a, " + widget + "}], end: 2s}");
    assertThatThrownBy(() -> new Rig(file)).hasMessageContaining("leads to another folder or host");
  }

  @Test
  void aRecordingThatLogsInGivesItsOwnWidgetsAndNoKey() throws IOException, Malformed {
    Rig rig = new Rig(ScriptedLogin.write(scratch, "")).logIn().run(5);
    // Windows cannot delete a recording that is still open.
    rig.server.close();
    assertThat(widgets(rig))
        .containsExactly(
            "lbl 1",
            "Destroy 1",
            "gameui 6",
            "mapview 7",
            "sm 9",
            "ui/pointer:3 10",
            "lbl 11",
            "tip 10");
    assertThat(rig.sent.stream().map(each -> new String(each, ISO_8859_1)).collect(joining()))
        .contains("PRIVATE-chat", "PRIVATE-speech")
        .doesNotContain("SECRET");
  }

  @Test
  void aCompositeWithNoArtTakesStandInPosesButNoRealOne() throws IOException {
    Path real = Files.createDirectories(scratch.resolve("here/a")).resolve("real.res");
    Files.write(real, new MadeResource(1).toArray());
    Path file =
        write(
            "a.yaml",
            """
            given:
              - {at: 1s, gob: 7, composite: a/body, pose: a/idle, health: 3}
              - {at: 2s, gob: 7, pose: {held: a/run, sequence: 1}}
              - {at: 4s, gob: 7, pose: a/real}
            end: 5s
            """);
    ResourceFolder folder = new ResourceFolder(scratch.resolve("out"));
    List<Path> places = List.of(scratch.resolve("here"));
    Rig rig = new Rig(file, Rig.from(0), places, folder).logIn().run(5);
    assertThat(rig.client.attributes).extracting(Payload::type).containsExactly(6, 18, 16, 14, 16);
    assertThat(Files.readString(folder.root().resolve("a/body.res"), ISO_8859_1)).contains("skel");
    assertThat(folder.root().resolve("a/idle.res")).exists();
    // A client ignores the second pose, which repeats the number of the first.
    assertThat(new Rig(file, Rig.from(3), places, folder).logIn().client.attributes)
        .containsExactlyInAnyOrderElementsOf(rig.client.attributes.subList(0, 4));
  }

  @Test
  void itCanWaitForTheClientToDrawAndCloseAtTheEnd() throws IOException {
    Viewing viewing = new Viewing(2 * Times.SECOND, 1, null, 800, 600, true, true);
    Rig rig = new Rig(write("a.yaml", KILN), viewing).logIn().run(40);
    assertThat(rig.client.inputs)
        .extracting(Input::kind)
        .containsExactly(InputKind.LIGHT, InputKind.PLAYER);
    rig.client.ask(0, 0);
    assertThat(rig.run(9).client.all(Input.ObjectDelta.class)).hasSize(2);
    rig.client.sayDrawn();
    assertThat(rig.run(28).client.closed).isFalse();
    assertThat(rig.run(2).client.closed).isTrue();
    assertThat(rig.server.isDone()).isTrue();
  }

  @Test
  void aResourceIsNamedInTheVersionThatIsHereOrIsStoodInFor() throws IOException {
    Path here = Files.createDirectories(scratch.resolve("here/gfx/fx")).resolve("rain.res");
    Files.write(here, new MadeResource(77).toArray());
    ResourceFolder folder = new ResourceFolder(scratch.resolve("out"));
    Rig rig = new Rig(write("a.yaml", KILN), Rig.from(0), List.of(scratch.resolve("here")), folder);
    assertThat(rig.logIn().run(4).client.all(Input.ResourceName.class))
        .extracting(name -> name.name() + " " + name.version())
        .containsExactlyInAnyOrder(
            "gfx/fx/rain 77", "gfx/terobjs/kiln 1", "gfx/borka/body 1", "hafensim/marker 1");
    assertThat(rig.client.attributes).extracting(Payload::type).containsExactly(1, 2, 6, 18, 10);
    assertThat(rig.client.attributes.get(4).bytes().toString()).isEqualTo("07000000ff7f746f7000");
    for (String name :
        List.of("gfx/fx/rain", "gfx/terobjs/kiln", "gfx/tiles/grass", "hafensim/marker")) {
      assertThat(folder.root().resolve(name + ".res")).exists();
    }
    assertThat(rig.served.warnings().toString()).contains("gfx/fx/rain v77", "gfx/fx/ismoke");
    assertThat(folder.put("../outside", new byte[1])).isFalse();
  }

  @Test
  void aScriptedPlumeIsGivenAColourAndKeepsItsLife() throws IOException {
    Rig rig = new Rig(write("a.yaml", KILN)).logIn().run(1);
    // The material, size, bone, colour, density, fade, life, height and radius.
    assertThat(rig.client.attributes.get(2).bytes().toString()).endsWith("001e00ecee0c14142805");
  }
}
