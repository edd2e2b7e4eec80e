package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.probe.HeldWeather;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Observed;
import hafensim.internal.sim.input.Phase;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes notes to the log as events, once they are in their final order. It remembers which
 * settings, view and resources the log already has, and logs a change only when a later event
 * depends on it.
 */
final class EventEmitter {
  /** How much the log has of a resource. */
  private enum Known {
    ARRIVED,
    FACTS,
    SPRITE
  }

  /** Those that have been written since the log was last flushed. */
  int newFailures;

  private final FilteredWriter out;
  private final Map<Setting, Choice> settings = Setting.newMap();
  private final Map<Integer, Input.ResourceName> names = new HashMap<>();
  private final Map<Integer, Known> arrived = new HashMap<>();
  private final Tilesets tilesets = new Tilesets();
  private final boolean hasMap;
  private Map<Setting, Choice> frameSettings = Map.of();
  private Map<Setting, Choice> ownSettings = Map.of();
  private boolean viewed = true;
  private boolean indoors;
  private long player = Input.Player.NONE;
  private long overlaysAdded;
  private int gridsHeld;
  private long gridsSkipped;
  private String firstSkipped = "";

  /** The latest time so far, and the same in whole milliseconds for what has no time of its own. */
  private long latestNanos;

  private long roughNanos;

  EventEmitter(FilteredWriter out, boolean hasMap) {
    this.out = out;
    this.hasMap = hasMap;
  }

  void skipGrid(long nanos, String why) {
    if (gridsSkipped++ == 0) {
      firstSkipped = Times.format(nanos) + ": " + why;
    }
  }

  List<Gap> losses() {
    return gridsSkipped == 0
        ? List.of()
        : List.of(
            Ending.skipped(
                "skipped " + gridsSkipped + " of the map's packets, the first at " + firstSkipped));
  }

  LeftOut leftOut() {
    return out.leftOut();
  }

  long latestNanos() {
    return latestNanos;
  }

  private void emit(long nanos, @Nullable Phase before, Input input) throws IOException {
    latestNanos = Math.max(latestNanos, nanos);
    out.write(new Event(nanos, before, input));
  }

  private void emit(@Nullable Phase before, Input input) throws IOException {
    emit(roughNanos, before, input);
  }

  void begin(OpenFrame frame, boolean whole) throws IOException {
    roughNanos = frame.nanos / 1_000_000 * 1_000_000;
    frameSettings = frame.ended == null ? frameSettings : frame.ended.settings();
    ownSettings = frame.ended == null ? ownSettings : frame.ended.ownSettings();
    set(frameSettings, null);
    set(ownSettings, null);
    if (frame.ended != null && frame.ended.indoors() != indoors) {
      indoors = !indoors;
      emit(null, new Input.IndoorsChange(indoors));
    }
    if (frame.ended != null && frame.ended.player() != player) {
      player = frame.ended.player();
      emit(null, new Input.Player(player));
    }
    tilesetsArrive(null);
    if (viewed != (frame.composed != null) && (whole || !viewed)) {
      viewed = !viewed;
      emit(null, new Input.ViewChange(viewed));
    }
    emit(frame.nanos, null, new Input.FrameStart());
  }

  void beforeNotes(OpenFrame frame, Phase phase) throws IOException {
    if (phase == Phase.OBJECTS && frame.clock != null && frame.clock.after() != null) {
      emit(phase, frame.clock.after());
    }
  }

  void afterNotes(OpenFrame frame, Phase phase) throws IOException {
    if (phase == Phase.CLOCK && frame.clock != null && frame.clock.before() != null) {
      emit(phase, frame.clock.before());
    } else if (phase == Phase.SUN && frame.composed != null) {
      set(frame.composed.settings(), phase);
      set(frame.drawn == null ? Map.of() : frame.drawn.ownSettings(), phase);
    } else if (phase == Phase.WEATHER && frame.composed != null) {
      for (HeldWeather held : frame.composed.weather()) {
        Input.ResourceName name = names.get(held.id());
        if (held.built() != null) {
          arrive(new Note.Used(held.id(), held.resource(), null), phase);
        } else if (frame.composed.waited() && name != null && arrived.remove(held.id()) != null) {
          // The client has let the resource go and is loading it again. A new name undoes an
          // arrival.
          emit(phase, name);
        }
      }
    }
  }

  void write(Note note, @Nullable Phase before) throws IOException {
    if (note instanceof Note.World world) {
      if (world.input() instanceof Input.ResourceName name) {
        names.put(name.id(), name);
        arrived.remove(name.id());
        tilesets.named(name.id());
      }
      emit(world.nanos(), before, world.input());
    } else if (note instanceof Note.MapChanged change) {
      gridsHeld = change.held();
      if (change.input() instanceof Input.Grid grid) {
        tilesets.use(grid);
        tilesetsArrive(before);
      }
      emit(change.nanos(), before, change.input());
    } else if (note instanceof Note.Received received) {
      roughNanos = received.nanos();
      emit(before, received.input());
    } else if (note instanceof Note.Stepped step) {
      write(step, before);
    } else if (note instanceof Note.Idle idle) {
      emit(before, idle.input());
    } else if (note instanceof Note.Seen seen) {
      emit(seen.nanos(), before, new Input.Observation(seen.observed()));
      newFailures += seen.observed() instanceof Observed.Failure ? 1 : 0;
    } else if (note instanceof Note.Marked mark) {
      emit(mark.nanos(), before, new Input.Mark());
    }
  }

  private void write(Note.Stepped step, @Nullable Phase before) throws IOException {
    if (step.resource() != null) {
      arrive(step.resource(), before);
    }
    set(step.read(), before);
    emit(before, step.input());
    overlaysAdded += step.overlaysAdded();
    if (before != null && !step.read().isEmpty()) {
      set(frameSettings, before);
      set(ownSettings, before);
    }
  }

  private void tilesetsArrive(@Nullable Phase before) throws IOException {
    for (Input.ResourceArrival arrival : tilesets.arrivals(names)) {
      emit(before, arrival);
    }
  }

  private void set(Map<Setting, Choice> wanted, @Nullable Phase before) throws IOException {
    for (Map.Entry<Setting, Choice> each : wanted.entrySet()) {
      Input.SettingChange change = new Input.SettingChange(each.getKey(), each.getValue());
      Choice was = settings.put(change.setting(), change.choice());
      if (was == null ? !change.initial() : !was.equals(change.choice())) {
        emit(before, change);
      }
    }
  }

  /**
   * A resource arrives when the client first makes something of it: only then has all that it needs
   * loaded.
   */
  private void arrive(Note.Used used, @Nullable Phase before) throws IOException {
    Known known =
        used.loaded() == null ? Known.ARRIVED : used.sprite() == null ? Known.FACTS : Known.SPRITE;
    Known had = arrived.get(used.id());
    if (names.containsKey(used.id()) && (had == null || had.compareTo(known) < 0)) {
      arrived.put(used.id(), known);
      emit(
          before,
          new Input.ResourceArrival(
              used.id(),
              used.loaded() == null ? null : LoadedFacts.of(used.loaded(), used.sprite()),
              ""));
    }
  }

  void checkpoint(OpenFrame frame, Map<Field, Datum> ownFields) throws IOException {
    SkyState sky =
        frame.composed != null
            ? frame.composed.state()
            : frame.sky != null ? frame.sky.state() : null;
    if (sky == null
        || frame.clock == null
        || frame.clock.state() == null
        || frame.ended == null
        || frame.ended.counts() == null) {
      return;
    }
    Map<Field, Datum> values = Field.newMap();
    values.putAll(frame.clock.state());
    values.putAll(ownFields);
    values.putAll(sky.values());
    sky.backdrop()
        .forEach(
            (field, held) ->
                values.put(
                    field,
                    held.<Datum>map(each -> new Datum.Text(label(each))).orElse(Datum.ABSENT)));
    // Once the log lacks a grid, a count that differs would say nothing of the client.
    if (hasMap && gridsSkipped == 0) {
      values.put(BuiltInField.MAP_GRIDS, new Datum.Count(gridsHeld));
    }
    List<Object> drawn = frame.drawn == null ? List.of() : frame.drawn.weathers();
    values.put(BuiltInField.WEATHER_HELD, labels(sky.weather().stream()));
    values.put(
        BuiltInField.WEATHER_DRAWN,
        labels(
            sky.weather().stream()
                .filter(held -> drawn.stream().anyMatch(each -> each == held.built()))));
    frame
        .ended
        .counts()
        .addTo(values, settings.get(BuiltInSetting.TREE_EFFECTS) != Choice.Switch.OFF);
    values.put(BuiltInField.OVERLAYS_ADDED, new Datum.Count(overlaysAdded));
    emit(frame.nanos, Phase.WEATHER, new Input.Checkpoint(values));
  }

  private Datum labels(Stream<HeldWeather> weather) {
    return new Datum.Names(weather.map(this::label).sorted().toList());
  }

  /** By the names that the log has given so far, since the client's may be set at any moment. */
  private String label(HeldWeather held) {
    Input.ResourceName name = names.get(held.id());
    return held.id() < 0 ? held.name() : name == null ? "#" + held.id() : name.name();
  }
}
