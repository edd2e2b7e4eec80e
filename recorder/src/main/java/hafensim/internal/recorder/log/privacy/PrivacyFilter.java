package hafensim.internal.recorder.log.privacy;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Rewrite;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.input.WeatherPair;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The allow-list for what lies inside one session's inputs. Each filter serves one session. */
public final class PrivacyFilter {
  private static final int SESSION_KEY = 13;

  private PrivacyFilter() {}

  /** What may be written of a log, or shown of a recording, where the user has not chosen. */
  public static Log shareable(Log source) {
    return forLog(ObjectState.SHORT_ONLY).on(source);
  }

  /**
   * The same, but with what only a scenario can hold: the interface, and whatever a scenario's
   * author wrote. A recording's text is still in it.
   */
  public static Log withWhatIsGiven(Log source) {
    Predicate<Input> spared =
        input ->
            input instanceof Input.Message message
                ? !(message.recorded() && message.type() == SESSION_KEY)
                : source.isHandWritten(input);
    return forLog(ObjectState.SHORT_ONLY, spared).on(source);
  }

  /** Tells whether a log has a place for all of an input. It has to see a session's in order. */
  public static Predicate<Input> fitsALog() {
    return new AllowedAttributes(input -> false)::fits;
  }

  /** For every log that is written. It may be given what has been through it before. */
  public static Edit forLog(ObjectState state) {
    return forLog(state, input -> false);
  }

  private static Edit forLog(ObjectState state, Predicate<Input> spared) {
    Rewrite standIns = state == ObjectState.LEFT_OUT ? new StateStandIns() : new PictureStandIns();
    return new NoInterface(spared)
        .then(new AllowedAttributes(spared))
        .then(new RoughMap(RoughTiles.Detail.EXACT_VOID, spared))
        .then(new UsedNames())
        .then(
            changing(
                input -> spared.test(input) ? input : standIns.apply(input), LeftOut.Part.STATE))
        .then(ofWeather());
  }

  /**
   * For a recording that is being read, before its resources are looked for. State bytes stay,
   * since a real client's resource code reads them.
   */
  public static Edit forRecording() {
    return new UsedNames().then(ofWeather());
  }

  /** It tells void from ground by the resources' facts, so it comes after they are found. */
  public static Edit forMap() {
    return new RoughMap(RoughTiles.Detail.EXACT_VOID).then(new UsedNames());
  }

  /**
   * For a recording that a real client gets whole. What is counted of its grids stays as in a log,
   * since that is what gets printed.
   */
  public static Edit forClient() {
    Edit rough = new RoughMap(RoughTiles.Detail.EXACT_VOID);
    return ofWeather().then(new WithLayers(rough));
  }

  /** In a mine, even the exact count of void can be matched against a map. */
  public static Edit forScrubbedMap() {
    return new RoughMap(RoughTiles.Detail.SCRUBBED).then(new UsedNames());
  }

  private static Edit ofWeather() {
    return changing(PrivacyFilter::allowed, LeftOut.Part.WEATHER_TEXT);
  }

  /** Counts each input that it changes as that part. */
  private static Edit changing(UnaryOperator<Input> change, LeftOut.Part part) {
    return new Edit() {
      private long changed;

      @Override
      public void pass(Event event, Consumer<Event> kept) {
        Input input = change.apply(event.input());
        changed += input.equals(event.input()) ? 0 : 1;
        kept.accept(event.with(input));
      }

      @Override
      public LeftOut leftOut() {
        return LeftOut.of(part, changed);
      }
    };
  }

  /** Whoever adds a kind has to say here what a log may hold of it. */
  private static Input allowed(Input input) {
    return switch (input.kind()) {
      case WTH -> allowed((Input.WeatherChange) input);
      // These are dropped whole before a log is written.
      case MESSAGE, ACTION -> input;
      case DELTA, REMOVAL, STEP, SPRITE_END, OVERLAY_WAIT, UNHEEDED -> input;
      case TM, ASTRO, LIGHT, SKY, UNKNOWN_BRANCH, GRID, GRIDS_DROPPED -> input;
      case RESOURCE_NAME, RESOURCE_ARRIVAL, PLAYER, FRAME, SETTING, MARK -> input;
      case INDOORS, CLOCK_RACE, VIEW, IDLE_WEATHER, OBSERVATION, CHECKPOINT -> input;
    };
  }

  private static Input allowed(Input.WeatherChange change) {
    return new Input.WeatherChange(
        change.incremental(),
        change.pairs().stream()
            .map(pair -> new WeatherPair(pair.resource(), allowed(pair.arguments())))
            .toList());
  }

  private static List<Value> allowed(List<Value> values) {
    return values.stream().map(PrivacyFilter::allowed).toList();
  }

  /** Quantities stay. All else is emptied but keeps its type, which decides if a cast throws. */
  private static Value allowed(Value value) {
    if (value instanceof Value.Scalar number) {
      return number.tag() == Tag.UNIQUE_ID ? new Value.Scalar(Tag.UNIQUE_ID, 0) : number;
    } else if (value instanceof Value.Group group) {
      boolean worldResource =
          group.tag() == Tag.RESOURCE
              && UsedNames.ofTheWorld(((Value.Text) group.items().get(0)).text());
      return worldResource ? group : new Value.Group(group.tag(), allowed(group.items()));
    }
    return value instanceof Value.Text ? new Value.Text("") : new Value.Raw(Bytes.EMPTY);
  }
}
