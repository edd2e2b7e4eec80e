package hafensim.internal.replay.client.guest.drive;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.profile.ClientReader;
import hafensim.internal.recorder.profile.Scope;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.outside.Outside;
import hafensim.internal.replay.client.guest.outside.SeededRandom;
import hafensim.internal.replay.client.guest.outside.Time;
import hafensim.internal.replay.client.guest.read.HeldObjects;
import hafensim.internal.replay.client.guest.read.Readings;
import hafensim.internal.replay.client.guest.read.SceneCounts;
import hafensim.internal.replay.client.guest.read.SceneReadings;
import hafensim.internal.replay.client.guest.standin.HeldMap;
import hafensim.internal.replay.client.guest.standin.Sway;
import hafensim.internal.replay.engine.FrameScope;
import hafensim.internal.replay.engine.SessionStart;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.input.Action;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import hafensim.internal.sim.input.Phase;
import hafensim.internal.sim.input.Step;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A client whose session has begun. It passes each input to the class that handles that kind. */
final class Running {
  final Readings readings;
  final GameSession session;
  final GameView view;
  final SceneGate gate;
  final Frames frames;
  final HeldMap map;
  final InterfaceDriver ui;
  final TaskOrder tasks;
  private final Driver driver;
  private final ClientReader reader;
  private final Outside outside;
  private final SessionStart start;
  private final boolean recorded;
  private final MessageFormat messages;
  private final TemporarySky sky;
  private final Loaders loaders;
  private final Waits waits = new Waits();

  /** Whether the log says that a map view builds the sun and the weather. */
  private boolean composing = true;

  private boolean begun;

  Running(
      LoadedClient client,
      Outside outside,
      ClientReader reader,
      SessionStart start,
      Driver driver,
      Sway sway) {
    this.driver = driver;
    this.reader = reader;
    this.outside = outside;
    this.start = start;
    recorded = start.ordering() == Ordering.RECORDED;
    session = new GameSession(client, outside, driver.startUp);
    messages = new MessageFormat(client);
    tasks = new TaskOrder(outside.pools.held, new TaskNames(client, driver.widgets), start);
    sky = new TemporarySky(session.glob);
    driver.widgets.follow(session.ui);
    WidgetFeed feed =
        new WidgetFeed(client, outside, session, driver.widgets, driver.recordedWidgets);
    view = new GameView(client, outside, session, feed, driver.drawn, driver.widgets, start);
    HeldObjects objects = new HeldObjects(client, session.glob);
    MapClicks clicks = new MapClicks(client, view, objects, driver.widgets);
    ui =
        new InterfaceDriver(
            feed, clicks, new PlayerInput(outside, driver.widgets, clicks), this::call);
    gate = new SceneGate(client, view, objects, session.glob, start.ordering());
    map = new HeldMap(client, session.glob, start.ordering(), driver.ground, session::deliver);
    loaders =
        new Loaders(
            client,
            session,
            objects,
            gate,
            driver.sprites,
            sway,
            waits,
            reader.profile.hooks(),
            start.ordering());
    frames = new Frames(client, outside, session, view, start, this::apply);
    SceneReadings scene = new SceneReadings(client, objects, driver.sprites, sway, driver.supplier);
    readings =
        new Readings(
            reader,
            start.originNanos(),
            scene,
            new SceneCounts(client, objects, scene, driver.sprites, sway),
            driver.weathers,
            map,
            driver.drawn,
            driver.widgets,
            driver.sent,
            session.glob);
  }

  void installSky() {
    if (start.scope() != FrameScope.WORLD) {
      sky.start(message -> session.deliver(requireNonNull(messages.of(message, 0))));
    }
  }

  /** The interface opens with the first input or frame, so that a crash there is a finding. */
  private void beginIfFirst() {
    if (!begun) {
      begun = true;
      if (start.scope() != FrameScope.WORLD) {
        driver.supplier.forTheInterface(view::tickEmpty);
      }

      if (!recorded && !start.ownLogin()) {
        openView();
      }
      if (start.scope() == FrameScope.WHOLE) {
        outside.threads.letTimePass();
      }
      tasks.begin();
    }
  }

  private void openView() {
    if (view.widget() == null && start.scope() != FrameScope.WORLD) {
      driver.supplier.forTheInterface(view::open);
    }
  }

  void apply(Event event) {
    beginIfFirst();
    Input input = event.input();
    if (map.takesAlone(input)) {
      if (start.ownTiles() && input instanceof Input.ResourceName tileset) {
        driver.supplier.offerTileset(tileset);
      }
      return;
    }
    if (!frames.isUnderWay()) {
      outside.pools.held.startUntil(start.originNanos() + event.nanos() - 1, outside.threads);
      outside.threads.passTimeUntil(start.originNanos() + event.nanos());
    }
    Time.set(start.originNanos() + event.nanos());
    driver.missingLayers.begin(event.nanos());
    if (recorded || input.kind().from() != InputKind.From.LIVE) {
      take(input);
    }
    if (input instanceof Input.OfObject object) {
      loaders.settle(object.id());
    }
    Payload message = input instanceof Input.Message ? null : messages.of(input, event.nanos());
    if (message != null) {
      sky.comes(input);
      session.deliver(message);
    }
    outside.pools.run();
    if (input instanceof Input.OfObject object) {
      readings.counts.changed(object.id());
    }
  }

  /** All but sending its {@link Payload}, if it has one. */
  private void take(Input input) {
    switch (input.kind()) {
      case DELTA -> {
        driver.supplier.want((Input.ObjectDelta) input);
        loaders.receive((Input.ObjectDelta) input);
      }
      case REMOVAL -> session.deliver((Input.ObjectRemoval) input);
      case STEP -> {
        if (needsView(input) && !frames.isUnderWay()) {
          openView();
        }
        driver.supplier.arriveWanted();
        loaders.step((Input.ObjectStep) input);
      }
      case SPRITE_END -> loaders.finish((Input.SpriteEnd) input);
      case OVERLAY_WAIT -> loaders.hold((Input.OverlayWait) input);
      case RESOURCE_NAME -> driver.supplier.expect((Input.ResourceName) input);
      case RESOURCE_ARRIVAL -> {
        driver.supplier.arrive((Input.ResourceArrival) input);
        readings.counts.allChanged();
      }
      case SETTING -> ui.ofTheProfile(() -> set((Input.SettingChange) input));
      case WTH ->
          driver.weathers.sent((Input.WeatherChange) input).forEach(driver.supplier::arriveDynamic);
      case CLOCK_RACE -> readings.adopt((Input.ClockRace) input);
      case VIEW -> composing = ((Input.ViewChange) input).composing();
      case IDLE_WEATHER -> driver.weathers.idle(((Input.IdleWeather) input).resource());
      case GRID -> map.receive((Input.Grid) input);
      case GRIDS_DROPPED -> map.receive((Input.GridsDropped) input);
      case PLAYER -> {
        if (view.follow((Input.Player) input) && !frames.isUnderWay()) {
          outside.threads.settle();
        }
      }
      case MESSAGE -> {
        ui.take((Input.Message) input);
        view.findOwn();
      }
      case ACTION -> ui.take((Input.PlayerAction) input);
      case TM, ASTRO, LIGHT, SKY, UNKNOWN_BRANCH, INDOORS -> {}
      case UNHEEDED, OBSERVATION, FRAME, MARK, CHECKPOINT -> {}
    }
  }

  /** Under a recorded order the log has the loaders' steps, so no setter may ask for its own. */
  private void set(Input.SettingChange change) {
    sky.without(
        () -> {
          driver.options.set(session.glob, change, !recorded);
          return change;
        });
    readings.counts.allChanged();
    if (change.setting() == BuiltInSetting.CAMERA) {
      map.setCamera(change.choice());
    }
    if (change.setting() == BuiltInSetting.DORMANT && !recorded) {
      gate.setOnScreen(!driver.options.dormant());
    }
  }

  private void call(Input.PlayerAction done) {
    sky.without(
        () -> {
          reader.act(((Action.Call) done.action()).name(), done.line(), session.glob);
          return done;
        });
    readings.counts.allChanged();
  }

  private static boolean needsView(Input input) {
    return (input instanceof Input.ObjectStep step && step.step() == Step.ENTER_SCENE)
        || input.equals(new Input.ViewChange(true));
  }

  void frame(long nanos, List<Event> inside) {
    beginIfFirst();
    outside.pools.held.startUntil(start.originNanos() + nanos, outside.threads);
    outside.threads.passTimeUntil(start.originNanos() + nanos);
    driver.missingLayers.begin(nanos);
    if (recorded) {
      followRecordedView(inside);
    }
    view.findOwn();
    driver.supplier.arriveWanted();
    driver.drawn.frameBegins();
    frames.run(nanos, inside);
    ui.frameEnded();
    if (frames.tickedTheScene() && composing && !driver.options.dormant()) {
      driver.drawn.viewTicked(!sky.suppliesAnyLight());
    }
    outside.threads.reportDeaths();
    if (start.scope() == FrameScope.WORLD && composing) {
      session.moveOldClock();
    }
    loaders.noteWaits(driver.supplier::hasArrived);
    gate.noteWaits(waits);
  }

  /** A live client had a map view while one built its weather, or had objects in its scene. */
  private void followRecordedView(List<Event> inside) {
    boolean stops = false;
    boolean needed = !gate.isEmpty();
    for (Event event : inside) {
      stops |= event.input().equals(new Input.ViewChange(false));
      needed |= needsView(event.input());
    }
    if (needed || (composing && !stops)) {
      openView();
    } else if (view.widget() != null && !driver.options.dormant()) {
      view.close();
    }
  }

  /** The client has ticked its world, and the interface comes next. */
  void worldTicked() {
    driver.weathers.ticked();
    sky.worldTicked();
    outside.pools.run();
    frames.reach(Phase.PUFFS);
  }

  /** Some code asks for the weather. Gives whether it gets none, as the log or a setting says. */
  boolean withholdsWeather() {
    if (!frames.weatherAsked()) {
      return false;
    }
    boolean builds = composing && !driver.options.dormant();
    if (builds && !sky.suppliesLight()) {
      readings.buildSun();
    }
    frames.reach(Phase.WEATHER);
    if (!recorded) {
      // A live log tells of a weather's arrival only when it is built, which a what-if may bring
      // forward.
      driver.weathers.ids().forEach(driver.supplier::arriveIfNamed);
    }

    return !builds;
  }

  void weatherGiven(Collection<?> given) {
    if (driver.drawn.given(given)) {
      driver.weathers.noteOrigins(new Scope(session.glob));
    }
  }

  List<Datum> read(List<Field> fields) {
    long nanos = Time.now() - start.originNanos();
    return messages.withoutLost(fields, look(all -> all.read(fields, nanos)));
  }

  <T> T look(Function<Readings, T> reading) {
    return SeededRandom.unchangedBy(() -> sky.without(() -> reading.apply(readings)));
  }

  List<Gap> gaps() {
    return Stream.of(
            readings.scene.gaps(),
            map.gaps(),
            waits.gaps(),
            messages.gaps(),
            ui.gaps(),
            tasks.gaps())
        .flatMap(List::stream)
        .toList();
  }
}
