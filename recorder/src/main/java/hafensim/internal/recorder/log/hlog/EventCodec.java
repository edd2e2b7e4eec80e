package hafensim.internal.recorder.log.hlog;

import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;

/** An event, to and from Protobuf. */
final class EventCodec {
  private EventCodec() {}

  static Proto.Event encode(Event event) {
    Proto.Event.Builder out =
        Proto.Event.newBuilder().setNanos(event.nanos()).setPlaceValue(Codes.place(event.before()));
    Input input = event.input();
    if (input instanceof Input.ObjectDelta delta) {
      out.setDelta(ObjectCodec.encode(delta));
    } else if (input instanceof Input.ObjectRemoval removal) {
      out.setRemoval(
          Proto.ObjectRemoval.newBuilder().setId(removal.id()).setFrame(removal.frame()));
    } else if (input instanceof Input.ObjectStep step) {
      out.setStep(
          Proto.ObjectStep.newBuilder()
              .setKindValue(Codes.STEPS.code(step.step()))
              .setId(step.id())
              .setFirstFrame(step.firstFrame()));
    } else if (input instanceof Input.SpriteEnd end) {
      out.setSpriteEnd(
          Proto.SpriteEnd.newBuilder()
              .setId(end.id())
              .setFirstFrame(end.firstFrame())
              .setOverlay(end.overlay()));
    } else if (input instanceof Input.OverlayWait wait) {
      out.setOverlayWait(
          Proto.OverlayWait.newBuilder()
              .setId(wait.id())
              .setFirstFrame(wait.firstFrame())
              .setOverlay(wait.overlay())
              .setWaiting(wait.waiting()));
    } else if (input instanceof Input.ServerTime figure) {
      out.setInc(figure.incremental()).setTm(figure.gameTime());
    } else if (input instanceof Input.AstroChange change) {
      out.setInc(change.incremental()).setAstro(WorldCodec.encode(change.astronomy()));
    } else if (input instanceof Input.LightChange change) {
      out.setInc(change.incremental()).setLight(WorldCodec.encode(change.light()));
    } else if (input instanceof Input.WeatherChange change) {
      out.setInc(change.incremental()).setWth(WorldCodec.encodeWeather(change.pairs()));
    } else if (input instanceof Input.SkyChange change) {
      out.setInc(change.incremental()).setSky(ValueCodec.encode(change.values()));
    } else if (input instanceof Input.UnknownBranch branch) {
      out.setUnknownBranch(branch.name());
    } else if (input instanceof Input.ResourceName name) {
      out.setResourceName(
          Proto.ResourceName.newBuilder()
              .setId(name.id())
              .setName(name.name())
              .setVersion(name.version()));
    } else if (input instanceof Input.ResourceArrival arrival) {
      out.setResourceArrival(ResourceCodec.encode(arrival));
    } else if (input instanceof Input.SettingChange change) {
      out.setSetting(LiveCodec.encode(change));
    } else if (input instanceof Input.FrameStart) {
      out.setFrame(true);
    } else if (input instanceof Input.Unheeded unheeded) {
      out.setUnheeded(unheeded.id());
    } else if (input instanceof Input.ClockRace race) {
      out.setClockRace(
          Proto.ClockRace.newBuilder().setGtime(race.gameTime()).setCtimefac(race.rate()));
    } else if (input instanceof Input.ViewChange change) {
      out.setView(change.composing());
    } else if (input instanceof Input.IdleWeather idle) {
      out.setIdleWeather(idle.resource());
    } else if (input instanceof Input.Grid grid) {
      out.setGrid(MapCodec.encode(grid));
    } else if (input instanceof Input.GridsDropped drop) {
      out.setKeptGrids(MapCodec.encode(drop));
    } else if (input instanceof Input.IndoorsChange change) {
      out.setIndoors(change.indoors());
    } else if (input instanceof Input.Mark) {
      out.setMark(true);
    } else {
      out.setCheckpoint(LiveCodec.encode((Input.Checkpoint) input));
    }
    return out.build();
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
        yield new Input.ResourceName(name.getId(), name.getName(), name.getVersion());
      }
      case RESOURCE_ARRIVAL -> ResourceCodec.decode(event.getResourceArrival());
      case SETTING -> LiveCodec.decode(event.getSetting());
      case FRAME -> new Input.FrameStart();
      case UNHEEDED -> new Input.Unheeded(event.getUnheeded());
      case CLOCK_RACE ->
          new Input.ClockRace(event.getClockRace().getGtime(), event.getClockRace().getCtimefac());
      case VIEW -> new Input.ViewChange(event.getView());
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
