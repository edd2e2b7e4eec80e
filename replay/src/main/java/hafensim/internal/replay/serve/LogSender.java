package hafensim.internal.replay.serve;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.wire.Login;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import hafensim.internal.sim.input.Light;
import hafensim.internal.sim.input.WeatherPair;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns a log into what a server sends, either event by event or in a jump. */
final class LogSender implements AutoCloseable {

  private final ServedSession served;
  private final Log log;
  private final Consumer<Payload> messages;
  private final ObjectFeed objects;
  private final GridFeed ground;
  private final Camera camera;
  private final ShownWidgets widgets;

  /** What a jump has passed over, and the client has not been told. */
  private final List<Input> untoldNames = new ArrayList<>();

  private final List<Input> untoldWidgets = new ArrayList<>();
  private final Map<InputKind, Input> untoldSky = new EnumMap<>(InputKind.class);
  private final Map<Integer, Input.ResourceName> loading = new HashMap<>();
  private @Nullable Event ahead;
  private boolean clockIsOff;
  private boolean hasAstronomy;

  LogSender(
      ServedSession served,
      Consumer<Payload> messages,
      Consumer<WireDelta> deltas,
      Consumer<byte[]> datagrams) {
    this.served = served;
    this.messages = messages;
    this.objects = new ObjectFeed(served, deltas);
    this.ground = new GridFeed(served, datagrams, messages);
    this.camera = new Camera(served, objects);
    this.widgets = served.widgets();
    this.log = served.source().open();
    this.ahead = log.next();
    served.resources().extras().forEach(name -> name(name, true));
    Light first = Objects.requireNonNullElse(served.outline().firstLight, Login.DAYLIGHT);
    untoldSky.put(InputKind.LIGHT, new Input.LightChange(false, first));
  }

  /** A view with no light crashes the client, so the log's first one comes ahead of its time. */
  void openView() {
    Input light = untoldSky.remove(InputKind.LIGHT);
    if (light != null) {
      send(light);
    }
    if (widgets.base == ShownWidgets.Base.GAME_UI) {
      Login.SKY.stream()
          .filter(noon -> noon instanceof Input.AstroChange && !hasAstronomy)
          .forEach(this::send);
      camera.openWithGameUi().forEach(messages);
    } else if (!logsInByItself()) {
      messages.accept(camera.open());
    }
  }

  /** Whether the session's own messages open the view, so that there is none to wait for. */
  boolean logsInByItself() {
    return widgets.base == ShownWidgets.Base.OWN;
  }

  /** Takes the events up to and including that time. If it is jumping, {@link #catchUp} follows. */
  void advance(long nanos, boolean jumping) {
    for (; ahead != null && ahead.nanos() <= nanos; ahead = log.next()) {
      take(ahead, jumping);
    }
  }

  private void take(Event event, boolean jumping) {
    Input input = event.input();
    switch (input.kind()) {
      case DELTA -> objects.take((Input.ObjectDelta) input, jumping);
      case REMOVAL -> objects.take((Input.ObjectRemoval) input, jumping);
      case SPRITE_END -> objects.take((Input.SpriteEnd) input);
      case GRID -> ground.take((Input.Grid) input, event.nanos(), jumping);
      case GRIDS_DROPPED -> ground.take((Input.GridsDropped) input, jumping);
      case PLAYER -> {
        if (camera.take((Input.Player) input) && !jumping && !logsInByItself()) {
          messages.accept(camera.follow());
        }
      }
      case RESOURCE_NAME -> {
        // A slow load looks like a late name.
        var name = (Input.ResourceName) input;
        if (name.slow()) {
          loading.put(name.id(), name);
        } else {
          name(name, jumping);
        }
      }
      case RESOURCE_ARRIVAL -> {
        Input.ResourceName name = loading.remove(((Input.ResourceArrival) input).id());
        if (name != null) {
          name(name, jumping);
        }
      }
      case TM -> {
        var update = (Input.ServerTime) input;
        Input full = new Input.ServerTime(false, update.gameTime());
        sky(clockIsOff ? full : input, full, jumping);
        clockIsOff = jumping;
      }
      case ASTRO ->
          sky(
              input,
              new Input.AstroChange(false, ((Input.AstroChange) input).astronomy()),
              jumping);
      case LIGHT ->
          sky(input, new Input.LightChange(false, ((Input.LightChange) input).light()), jumping);
      case WTH -> weather((Input.WeatherChange) input, jumping);
      case SKY ->
          sky(input, new Input.SkyChange(false, ((Input.SkyChange) input).values()), jumping);
      case STEP, OVERLAY_WAIT, UNHEEDED, UNKNOWN_BRANCH, FRAME, SETTING, MARK -> {}
      case INDOORS, CLOCK_RACE, VIEW, IDLE_WEATHER, OBSERVATION, CHECKPOINT, ACTION -> {}
      case MESSAGE ->
          widgets.pass((Input.Message) input).forEach(jumping ? untoldWidgets::add : this::send);
    }
  }

  private void name(Input.ResourceName logged, boolean jumping) {
    Input.ResourceName name = served.resources().name(logged.id());
    if (name == null || name.id() >= Input.ResourceName.FIRST_OWN_ID) {
      return;
    }
    // The supply knows only the last name of an id.
    name = name.name().equals(logged.name()) ? name : logged;
    if (jumping) {
      untoldNames.add(name);
    } else {
      send(name);
    }
  }

  /** One that is left out is not sent at all, or it would look like a name that never came. */
  private void weather(Input.WeatherChange change, boolean jumping) {
    List<WeatherPair> pairs =
        change.pairs().stream()
            .filter(pair -> pair.dynamic() || !served.resources().lacks(pair.resource().asInt()))
            .toList();
    sky(
        new Input.WeatherChange(change.incremental(), pairs),
        new Input.WeatherChange(false, pairs),
        jumping);
  }

  private void sky(Input asLogged, Input full, boolean jumping) {
    if (jumping) {
      untoldSky.put(full.kind(), full);
    } else {
      send(asLogged);
    }
  }

  private void send(Input input) {
    hasAstronomy |= input instanceof Input.AstroChange;
    Payload message = requireNonNull(Payload.of(input));
    if (message.bytes().length() <= Loopback.MOST_BYTES) {
      messages.accept(message);
    }
  }

  /** They follow the view, the names and the sky. */
  void catchUpWidgets() {
    untoldWidgets.forEach(this::send);
    untoldWidgets.clear();
  }

  /** Sends the world as the jump has left it. */
  void catchUp(long nanos) {
    untoldNames.forEach(this::send);
    untoldNames.clear();
    untoldSky.values().forEach(this::send);
    untoldSky.clear();
    objects.catchUp();
    ground.catchUp(nanos);
  }

  void jump(long nanos) {
    breakClock();
    advance(nanos, true);
    catchUp(nanos);
    catchUpWidgets();
    if (!logsInByItself()) {
      messages.accept(camera.follow());
      messages.accept(camera.move());
    }
  }

  /**
   * The next {@code tm} will set the client's clock, which would else learn a wrong rate from it.
   */
  void breakClock() {
    clockIsOff = true;
  }

  void answer(Request.Grid request, long nanos) {
    // A client asks for the neighbours of each grid that it gets, so made-up ground would spread
    // for ever.
    if (!ground.wouldSpreadTo(request) || camera.isNear(request)) {
      ground.answer(request, nanos);
    }
  }

  @Override
  public void close() {
    log.close();
  }
}
