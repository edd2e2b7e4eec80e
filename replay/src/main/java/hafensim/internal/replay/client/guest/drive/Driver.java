package hafensim.internal.replay.client.guest;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.profile.ClientReader;
import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.recorder.profile.Scope;
import hafensim.internal.recorder.profile.ThrownByClient;
import hafensim.internal.recorder.resource.ResourceFinder;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.replay.output.text.CodeLeftOut;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import hafensim.internal.sim.input.Phase;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Provenance;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Queue;

/** Takes one session of a real client through its inputs and frames, on one thread. */
final class Driver {
  final Readings readings;
  final MissingLayers missingLayers;

  private final Client client;
  private final ClientReader reader;
  private final Ordering ordering;
  private final long originNanos;
  private final ResourceFinder finder;
  private final ResourceShelf shelf;
  private final Weathers weathers;
  private final Options options;
  private final OfflineSession session;
  private final MessageFormat messages;
  private final Stage stage;
  private final WeatherView view;
  private final HeldMap map;
  private final Loaders loaders;
  private final Waits waits = new Waits();
  private final Queue<Event> inside = new ArrayDeque<>();
  private boolean viewed = true;
  private boolean started;
  private long frameNanos;

  Driver(
      Client client, Profile profile, ResourceFinder finder, Ordering ordering, long originNanos) {
    this.client = client;
    this.reader =
        new ClientReader(
            profile,
            client.loader,
            mistake -> {
              throw ThrownByClient.orElse(mistake);
            });
    this.finder = finder;
    this.ordering = ordering;
    this.originNanos = originNanos;
    Sprites sprites = new Sprites(client, ordering);
    Sway sway = new Sway(client);
    missingLayers = new MissingLayers(client.loader);
    weathers = new Weathers(client, reader);
    shelf =
        new ResourceShelf(
            client, finder, new StandIns(client, ordering, sprites, sway, weathers), missingLayers);
    options = new Options(client, reader);
    Hooks.install(client, shelf, options, sprites, missingLayers, this::reach);
    Hooks.setTime(originNanos);
    shelf.install();
    session = new OfflineSession(client, reader);
    options.join(session);
    messages = new MessageFormat(client);
    stage = new Stage(client, session, ordering);
    view = new WeatherView(client, session, stage);
    map = new HeldMap(client, session, ordering);
    Hooks.surround(view, weathers.particles, map);
    loaders = new Loaders(client, session, stage, sprites, sway, waits, ordering);
    SceneReadings scene = new SceneReadings(client, session, sprites, sway, shelf);
    SceneCounts counts = new SceneCounts(client, session, scene, sprites, sway);
    Hooks.count(counts);
    readings = new Readings(reader, originNanos, scene, counts, weathers, map, session.glob);
  }

  void apply(Event event) {
    reader.throwIfSetUpCrashed();
    Input input = event.input();
    if (tellMap(input)) {
      return;
    }
    Hooks.setTime(originNanos + event.nanos());
    missingLayers.begin(event.nanos());
    if (ordering == Ordering.RECORDED || input.kind().from() != InputKind.From.LIVE) {
      take(input);
    }
    if (input instanceof Input.OfObject object) {
      loaders.settle(object.id());
    }
    Payload message = messages.of(input, event.nanos());
    if (message != null) {
      session.deliver(message);
    }
    loaders.drain();
    if (input instanceof Input.OfObject object) {
      readings.counts.changed(object.id());
    }
  }

  /** Returns whether it is only the map's: a tileset that a grid spelt out, and no server named. */
  private boolean tellMap(Input input) {
    if (input instanceof Input.ResourceName name) {
      map.name(name);
      return name.id() >= Input.ResourceName.FIRST_OWN_ID;
    } else if (input instanceof Input.ResourceArrival arrival) {
      map.arrive(arrival);
      return arrival.id() >= Input.ResourceName.FIRST_OWN_ID;
    }
    return false;
  }

  /** Under a recorded order the log has the loaders' steps, so no setter may ask for its own. */
  private void set(Input.SettingChange change) {
    options.set(change, ordering == Ordering.ASSUMED);
    readings.counts.allChanged();
    if (change.setting() == BuiltInSetting.CAMERA) {
      map.setCamera(change.choice());
    }
    if (change.setting() == BuiltInSetting.DORMANT && ordering == Ordering.ASSUMED) {
      stage.setOnScreen(!options.dormant());
    }
  }

  /** All but sending its {@link Payload}, if it has one. */
  private void take(Input input) {
    switch (input.kind()) {
      case DELTA -> loaders.receive((Input.ObjectDelta) input);
      case REMOVAL -> session.deliver((Input.ObjectRemoval) input);
      case STEP -> loaders.step((Input.ObjectStep) input);
      case SPRITE_END -> loaders.finish((Input.SpriteEnd) input);
      case OVERLAY_WAIT -> loaders.hold((Input.OverlayWait) input);
      case RESOURCE_NAME -> shelf.expect((Input.ResourceName) input);
      case RESOURCE_ARRIVAL -> {
        shelf.arrive((Input.ResourceArrival) input);
        readings.counts.allChanged();
      }
      case SETTING -> set((Input.SettingChange) input);
      case WTH -> weathers.sent((Input.WeatherChange) input).forEach(shelf::arriveDynamic);
      case CLOCK_RACE -> readings.adopt((Input.ClockRace) input);
      case VIEW -> viewed = ((Input.ViewChange) input).composing();
      case IDLE_WEATHER -> {
        weathers.idle(((Input.IdleWeather) input).resource());
        view.idle(((Input.IdleWeather) input).resource());
      }
      case GRID -> map.receive((Input.Grid) input);
      case GRIDS_DROPPED -> map.receive((Input.GridsDropped) input);
      case TM, ASTRO, LIGHT, SKY, UNKNOWN_BRANCH, INDOORS -> {}
      case UNHEEDED, PLAYER, FRAME, MARK, CHECKPOINT -> {}
    }
  }

  void frame(long nanos, List<Event> events) {
    reader.throwIfSetUpCrashed();
    double dt = started ? Math.max(seconds(nanos) - seconds(frameNanos), 0) : 0;
    started = true;
    frameNanos = nanos;
    missingLayers.begin(nanos);
    inside.addAll(events);
    reach(Phase.SKY);
    client.call(RequiredMethod.TICK, session.glob);
    weathers.ticked();
    view.ticked();
    loaders.drain();
    reach(Phase.PUFFS);
    if (viewed) {
      session.viewAsksTime();
    }
    stage.tick(dt);
    reach(Phase.SUN);
    boolean composing = viewed && !options.dormant() && reader.asksForWeather(session.glob);
    if (composing) {
      readings.buildSun();
    }
    reach(Phase.WEATHER);
    if (ordering == Ordering.ASSUMED) {
      // A live log tells of a weather's arrival only when it is built, which a what-if may bring
      // forward.
      weathers.ids().forEach(shelf::arriveIfNamed);
    }
    Collection<?> drawn =
        composing
            ? (Collection<?>) requireNonNull(client.call(RequiredMethod.COMPOSE, session.glob))
            : List.of();
    weathers.drawn(drawn);
    if (composing && view.show(drawn)) {
      weathers.noteOrigins(new Scope(session.glob));
    }
    loaders.noteWaits(shelf::hasArrived);
    stage.noteWaits(waits);
  }

  private double seconds(long nanos) {
    return (double) (originNanos + nanos) / 1e9;
  }

  /** Applies what came before this phase of the frame. */
  private void reach(Phase phase) {
    while (!inside.isEmpty() && requireNonNull(inside.element().before()).compareTo(phase) <= 0) {
      apply(inside.remove());
    }
    Hooks.setTime(originNanos + frameNanos);
  }

  List<Datum> read(List<Field> fields) {
    return messages.withoutLost(fields, readings.read(fields, Hooks.time() - originNanos));
  }

  Status status() {
    List<Gap> gaps = new ArrayList<>(readings.scene.gaps());
    gaps.addAll(weathers.gaps());
    gaps.addAll(map.gaps());

    gaps.addAll(shelf.gaps());
    gaps.addAll(waits.gaps());
    gaps.addAll(messages.gaps());
    gaps.addAll(CodeLeftOut.of(finder));
    return new Status(
        new Provenance(true, reader.profile.rules(), readings.origins(), options.lacking()),
        options.supported(),
        session.preparations,
        reader.mistakes.stream().map(each -> String.valueOf(each.getMessage())).toList(),
        gaps);
  }
}
