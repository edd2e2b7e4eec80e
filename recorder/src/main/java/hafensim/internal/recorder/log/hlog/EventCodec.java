package hafensim.internal.recorder.log.hlog;

import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Observed;

/** An event, to and from Protobuf. */
final class EventCodec {
  private EventCodec() {}

  static Proto.Event encode(Event event) {
    return encode(event.input())
        .setNanos(event.nanos())
        .setPlaceValue(Codes.place(event.before()))
        .build();
  }

  private static Proto.Event.Builder encode(Input input) {
    Proto.Event.Builder out = Proto.Event.newBuilder();
    return switch (input.kind()) {
      case DELTA -> out.setDelta(ObjectCodec.encode((Input.ObjectDelta) input));
      case REMOVAL -> {
        var removal = (Input.ObjectRemoval) input;
        yield out.setRemoval(
            Proto.ObjectRemoval.newBuilder().setId(removal.id()).setFrame(removal.frame()));
      }
      case STEP -> {
        var step = (Input.ObjectStep) input;
        yield out.setStep(
            Proto.ObjectStep.newBuilder()
                .setKindValue(Codes.STEPS.code(step.step()))
                .setId(step.id())
                .setFirstFrame(step.firstFrame()));
      }
      case SPRITE_END -> {
        var end = (Input.SpriteEnd) input;
        yield out.setSpriteEnd(
            Proto.SpriteEnd.newBuilder()
                .setId(end.id())
                .setFirstFrame(end.firstFrame())
                .setOverlay(end.overlay()));
      }
      case OVERLAY_WAIT -> {
        var wait = (Input.OverlayWait) input;
        yield out.setOverlayWait(
            Proto.OverlayWait.newBuilder()
                .setId(wait.id())
                .setFirstFrame(wait.firstFrame())
                .setOverlay(wait.overlay())
                .setWaiting(wait.waiting()));
      }
      case TM -> {
        var update = (Input.ServerTime) input;
        yield out.setInc(update.incremental()).setTm(update.gameTime());
      }
      case ASTRO -> {
        var change = (Input.AstroChange) input;
        yield out.setInc(change.incremental()).setAstro(WorldCodec.encode(change.astronomy()));
      }
      case LIGHT -> {
        var change = (Input.LightChange) input;
        yield out.setInc(change.incremental()).setLight(WorldCodec.encode(change.light()));
      }
      case WTH -> {
        var change = (Input.WeatherChange) input;
        yield out.setInc(change.incremental()).setWth(WorldCodec.encodeWeather(change.pairs()));
      }
      case SKY -> {
        var change = (Input.SkyChange) input;
        yield out.setInc(change.incremental()).setSky(ValueCodec.encode(change.values()));
      }
      case UNKNOWN_BRANCH -> out.setUnknownBranch(((Input.UnknownBranch) input).name());
      case RESOURCE_NAME -> {
        var name = (Input.ResourceName) input;
        yield out.setResourceName(
            Proto.ResourceName.newBuilder()
                .setId(name.id())
                .setName(name.name())
                .setVersion(name.version())
                .setSlow(name.slow()));
      }
      case RESOURCE_ARRIVAL ->
          out.setResourceArrival(ResourceCodec.encode((Input.ResourceArrival) input));
      case SETTING -> out.setSetting(LiveCodec.encode((Input.SettingChange) input));
      case PLAYER -> out.setPlayer(((Input.Player) input).gob());
      case FRAME -> out.setFrame(true);
      case UNHEEDED -> out.setUnheeded(((Input.Unheeded) input).id());
      case CLOCK_RACE -> {
        var race = (Input.ClockRace) input;
        yield out.setClockRace(
            Proto.ClockRace.newBuilder().setGtime(race.gameTime()).setCtimefac(race.rate()));
      }
      case VIEW -> out.setView(((Input.ViewChange) input).composing());
      case IDLE_WEATHER -> out.setIdleWeather(((Input.IdleWeather) input).resource());
      case GRID -> out.setGrid(MapCodec.encode((Input.Grid) input));
      case GRIDS_DROPPED -> out.setKeptGrids(MapCodec.encode((Input.GridsDropped) input));
      case INDOORS -> out.setIndoors(((Input.IndoorsChange) input).indoors());
      case MARK -> out.setMark(true);
      case OBSERVATION -> ObservedCodec.encode(((Input.Observation) input).observed(), out);
      case MESSAGE, ACTION -> throw new IllegalArgumentException("a log never holds the interface");
      case CHECKPOINT -> out.setCheckpoint(LiveCodec.encode((Input.Checkpoint) input));
    };
  }

  static Event decode(Proto.Event event) throws Malformed {
    return new Event(
        Codes.time(event.getNanos()), Codes.phase(event.getPlaceValue()), input(event));
  }

  private static Input input(Proto.Event event) throws Malformed {
    boolean incremental = event.getInc();
    return switch (event.getInputCase()) {
      case DELTA -> ObjectCodec.decode(event.getDelta());
      case REMOVAL ->
          new Input.ObjectRemoval(event.getRemoval().getId(), event.getRemoval().getFrame());
      case STEP -> {
        Proto.ObjectStep step = event.getStep();
        yield new Input.ObjectStep(
            Codes.STEPS.value(step.getKindValue()), step.getId(), step.getFirstFrame());
      }
      case SPRITE_END -> {
        Proto.SpriteEnd end = event.getSpriteEnd();
        yield new Input.SpriteEnd(end.getId(), end.getFirstFrame(), end.getOverlay());
      }
      case OVERLAY_WAIT -> {
        Proto.OverlayWait wait = event.getOverlayWait();
        yield new Input.OverlayWait(
            wait.getId(), wait.getFirstFrame(), wait.getOverlay(), wait.getWaiting());
      }
      case TM -> new Input.ServerTime(incremental, event.getTm());
      case ASTRO -> new Input.AstroChange(incremental, WorldCodec.decode(event.getAstro()));
      case LIGHT -> new Input.LightChange(incremental, WorldCodec.decode(event.getLight()));
      case WTH -> new Input.WeatherChange(incremental, WorldCodec.decode(event.getWth()));
      case SKY ->
          new Input.SkyChange(incremental, ValueCodec.decode(event.getSky().getValuesList()));
      case UNKNOWN_BRANCH -> new Input.UnknownBranch(event.getUnknownBranch());
      case RESOURCE_NAME -> {
        Proto.ResourceName name = event.getResourceName();
        yield new Input.ResourceName(
            name.getId(), name.getName(), name.getVersion(), name.getSlow());
      }
      case RESOURCE_ARRIVAL -> ResourceCodec.decode(event.getResourceArrival());
      case SETTING -> LiveCodec.decode(event.getSetting());
      case PLAYER -> new Input.Player(Math.max(event.getPlayer(), Input.Player.NONE));
      case FRAME -> new Input.FrameStart();
      case UNHEEDED -> new Input.Unheeded(event.getUnheeded());
      case CLOCK_RACE ->
          new Input.ClockRace(event.getClockRace().getGtime(), event.getClockRace().getCtimefac());
      case VIEW -> new Input.ViewChange(event.getView());
      case FAILURE -> new Input.Observation(ObservedCodec.decode(event.getFailure()));
      case SAMPLE -> new Input.Observation(ObservedCodec.decode(event.getSample()));
      case COLLECTION -> new Input.Observation(ObservedCodec.decode(event.getCollection()));
      case STANDSTILL ->
          new Input.Observation(new Observed.Standstill(Codes.time(event.getStandstill())));
      case IDLE_WEATHER -> new Input.IdleWeather(event.getIdleWeather());
      case GRID -> MapCodec.decode(event.getGrid());
      case KEPT_GRIDS -> MapCodec.decode(event.getKeptGrids());
      case INDOORS -> new Input.IndoorsChange(event.getIndoors());
      case MARK -> new Input.Mark();
      case CHECKPOINT -> LiveCodec.decode(event.getCheckpoint());
      case INPUT_NOT_SET -> throw new Malformed("it has an event of an unknown kind");
    };
  }
}
