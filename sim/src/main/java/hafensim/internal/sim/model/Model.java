package hafensim.internal.sim.model;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Engine;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import hafensim.internal.sim.input.Phase;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.map.Indoors;
import hafensim.internal.sim.map.Terrain;
import hafensim.internal.sim.scene.Scene;
import hafensim.internal.sim.session.Resources;
import hafensim.internal.sim.session.Settings;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Drawn;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Provenance;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import hafensim.internal.sim.weather.WeatherMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedSet;

/** Our own account of the client's tick rules. Time and inputs are all handed in. */
public final class Model implements Engine {
  private static final Phase[] PHASES = Phase.values();

  private final Rules rules;
  private final Ordering ordering;
  private final Settings settings = new Settings();
  private final Resources resources = new Resources();
  private final Clock clock;
  private final Sky sky = new Sky(resources);
  private final WeatherMap weather;
  private final Scene scene;
  private final Terrain terrain;
  private final Indoors indoors;
  private final Set<Setting> ignored = Setting.newSet();

  private boolean viewed = true;
  private boolean started;
  private long frameNanos;
  private double dt;

  /**
   * A client at the start of a session.
   *
   * @param originNanos what the client's own clock read then, which changes how its seconds round
   */
  public Model(Rules rules, Ordering ordering, long originNanos) {
    this.rules = rules;
    this.ordering = ordering;
    this.weather = new WeatherMap(ordering, settings, resources);
    this.terrain = new Terrain(ordering, settings, resources);
    this.indoors = new Indoors(terrain);
    this.clock = new Clock(originNanos);
    this.scene = new Scene(rules, ordering, settings, resources);
  }

  @Override
  public void apply(Event event) {
    Input input = event.input();
    long nanos = event.nanos();
    InputKind kind = input.kind();
    if (ordering != Ordering.RECORDED && kind.from() == InputKind.From.LIVE) {
      return;
    }
    switch (kind) {
      case DELTA -> scene.receive(nanos, (Input.ObjectDelta) input);
      case REMOVAL -> scene.receive((Input.ObjectRemoval) input);
      case STEP -> scene.step((Input.ObjectStep) input);
      case SPRITE_END -> scene.finish((Input.SpriteEnd) input);
      case OVERLAY_WAIT -> scene.hold((Input.OverlayWait) input);
      case UNHEEDED -> scene.unheeded(((Input.Unheeded) input).id());
      case TM -> clock.receive(nanos, (Input.ServerTime) input);
      case CLOCK_RACE -> clock.adopt((Input.ClockRace) input);
      case ASTRO -> sky.receive(((Input.AstroChange) input).astronomy());
      case LIGHT -> sky.receive(nanos, (Input.LightChange) input);
      case SKY -> sky.receive((Input.SkyChange) input);
      case WTH -> weather.receive(nanos, (Input.WeatherChange) input);
      case OBSERVATION -> {}
      case IDLE_WEATHER -> weather.idle(((Input.IdleWeather) input).resource());
      case GRID -> terrain.receive((Input.Grid) input);
      case GRIDS_DROPPED -> terrain.receive((Input.GridsDropped) input);
      case INDOORS -> {
        var change = (Input.IndoorsChange) input;
        indoors.adopt(change.indoors());
        weather.setIndoors(change.indoors());
      }
      case RESOURCE_NAME -> {
        resources.name((Input.ResourceName) input);
        scene.resourceNamed();
        reconsider();
      }
      case RESOURCE_ARRIVAL -> {
        var arrival = (Input.ResourceArrival) input;
        resources.arrive(arrival);
        reconsider();
        scene.resourceArrived(arrival.id());
      }
      case SETTING -> {
        var change = (Input.SettingChange) input;
        set(change.setting(), change.choice());
      }
      case VIEW -> viewed = ((Input.ViewChange) input).composing();
      case UNKNOWN_BRANCH, PLAYER, FRAME, MARK, CHECKPOINT, MESSAGE, ACTION -> {}
    }
  }

  private void reconsider() {
    weather.reconsider();
    terrain.reconsider();
  }

  /** A client's own setting has no rule here. The replay says what that puts out of reach. */
  private void set(Setting any, Choice choice) {
    if (!(any instanceof BuiltInSetting setting)) {
      return;
    }
    if (!rules.has(setting)) {
      if (!choice.equals(setting.initial())) {
        ignored.add(setting);
      }
    } else if (settings.set(setting, choice)) {
      reconsider();
      scene.settingChanged(setting);
    }
  }

  @Override
  public void frame(long nanos, List<Event> inside) {
    begin(nanos);
    int next = 0;
    for (Phase phase : PHASES) {
      while (next < inside.size() && inside.get(next).before() == phase) {
        apply(inside.get(next++));
      }
      run(phase);
    }
    if (next < inside.size()) {
      throw new BadInput(
          "the inputs inside the frame at " + Times.format(nanos) + " are out of order");
    }
  }

  /** Starts a frame, which reads the time once. Its phases follow through {@link #run}. */
  void begin(long nanos) {
    dt = started ? Math.max(clock.seconds(nanos) - clock.seconds(frameNanos), 0) : 0;
    frameNanos = nanos;
    started = true;
  }

  void run(Phase phase) {
    switch (phase) {
      case SKY -> {
        sky.tick(dt);
        weather.tick(dt);
      }
      case CLOCK -> clock.tick(frameNanos, dt);
      case OBJECTS -> scene.tick(dt);
      case PUFFS -> scene.draw((float) dt);
      case SUN -> {
        if (viewed && !settings.dormant()) {
          sky.buildSun(settings.get(BuiltInSetting.SUN));
        }
      }
      case WEATHER -> {
        weather.compose(viewed && !settings.dormant());
        if (settings.ambience()
            && ordering == Ordering.ASSUMED
            && !settings.dormant()
            && sky.hasSun()) {
          indoors.revisit(dt);
          weather.setIndoors(indoors.indoors());
        }
      }
    }
  }

  @Override
  public Datum read(Field field) {
    return field instanceof BuiltInField builtIn && !builtIn.clientOnly()
        ? readBuiltIn(builtIn)
        : Datum.UNKNOWN;
  }

  private Datum readBuiltIn(BuiltInField field) {
    return switch (field.topic()) {
      case CLOCK -> clock.read(field, frameNanos);
      case SKY -> sky.read(field, settings.get(BuiltInSetting.SUN));
      case WEATHER -> weather.read(field);
      case OBJECTS, MOVEMENT -> scene.read(field);
      case INTERFACE -> Datum.UNKNOWN;
      case MAP ->
          field == BuiltInField.MAP_GRIDS
              ? new Datum.Count(terrain.gridCount())
              : field == BuiltInField.MAP_VOID ? terrain.voidShare() : indoors.read();
    };
  }

  @Override
  public List<List<Datum>> rows(Table table) {
    if (table.clientOnly()) {
      return List.of();
    }
    return switch (table.topic()) {
      case WEATHER -> weather.rows(table);
      case MAP -> terrain.rows();

      default -> scene.rows(table);
    };
  }

  @Override
  public List<List<Datum>> particles(long seed) {
    return weather.particles(seed);
  }

  @Override
  public List<List<Datum>> rows(Table table, long gob) {
    return table.clientOnly() ? List.of() : scene.rows(table, gob);
  }

  @Override
  public List<Drawn> drawn(SortedSet<Long> gobs) {
    return scene.drawn(gobs);
  }

  @Override
  public Set<Long> changedGobs() {
    return scene.changedGobs();
  }

  @Override
  public List<Drawn> moving() {
    return scene.moving();
  }

  @Override
  public OptionalLong revision(Topic topic) {
    return switch (topic) {
      case WEATHER -> OptionalLong.of(weather.revision());
      case MAP -> OptionalLong.of(terrain.revision());
      default -> OptionalLong.empty();
    };
  }

  @Override
  public Provenance provenance() {
    return new Provenance(false, rules, Map.of(), ignored);
  }

  @Override
  public List<Gap> gaps() {
    List<Gap> gaps = new ArrayList<>(scene.gaps());
    gaps.addAll(weather.gaps());
    gaps.addAll(terrain.gaps());
    gaps.addAll(indoors.gaps());

    return gaps;
  }
}
