package hafensim.internal.sim.input;

import java.util.function.IntUnaryOperator;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Changes the object ids, overlay ids, positions and state bytes in any input. A subclass says how
 * each sort of value changes, so scrubbing, the privacy filter and renumbering need not know each
 * kind of input. A sort that could identify or locate a player has no default, so every subclass
 * must handle it.
 */
public abstract class Rewrite {
  /** In 1024ths of a tile. */
  public record Position(int x, int y) {}

  public static Rewrite ofObjects(LongUnaryOperator ids) {
    return new OnlyIds() {
      @Override
      protected long object(long id) {
        return ids.applyAsLong(id);
      }
    };
  }

  public static Rewrite ofOverlays(IntUnaryOperator ids) {
    return new OnlyIds() {
      @Override
      protected int overlay(int id) {
        return ids.applyAsInt(id);
      }
    };
  }

  protected long object(long id) {
    return id;
  }

  protected int overlay(int id) {
    return id;
  }

  /** Takes the id that its object had. */
  protected abstract Position position(long gob, Position position);

  protected abstract Bytes drawableState(Bytes state);

  protected abstract Bytes overlayState(Bytes state);

  protected abstract @Nullable Bytes customState(@Nullable Bytes state);

  protected abstract Attribute.Raw raw(Attribute.Raw raw);

  public final Input apply(Input input) {
    return switch (input.kind()) {
      case DELTA -> {
        var delta = (Input.ObjectDelta) input;
        yield new Input.ObjectDelta(
            object(delta.id()),
            delta.frame(),
            delta.initFrame(),
            delta.virtual(),
            delta.old(),
            delta.attributes().stream().map(each -> apply(delta.id(), each)).toList());
      }
      case REMOVAL -> {
        var removal = (Input.ObjectRemoval) input;
        yield new Input.ObjectRemoval(object(removal.id()), removal.frame());
      }
      case STEP -> {
        var step = (Input.ObjectStep) input;
        yield new Input.ObjectStep(step.step(), object(step.id()), step.firstFrame());
      }
      case SPRITE_END -> {
        var end = (Input.SpriteEnd) input;
        yield new Input.SpriteEnd(object(end.id()), end.firstFrame(), overlay(end.overlay()));
      }
      case OVERLAY_WAIT -> {
        var wait = (Input.OverlayWait) input;
        yield new Input.OverlayWait(
            object(wait.id()), wait.firstFrame(), overlay(wait.overlay()), wait.waiting());
      }
      case PLAYER -> {
        long id = ((Input.Player) input).gob();
        yield id == Input.Player.NONE ? input : new Input.Player(object(id));
      }
      case ACTION -> {
        var done = (Input.PlayerAction) input;
        yield done.action() instanceof Action.Click click
                && click.target() instanceof Action.OnObject object
            ? new Input.PlayerAction(
                new Action.Click(
                    new Action.OnObject(object(object.id())), click.button(), click.held()),
                done.line())
            : input;
      }
      case UNHEEDED -> new Input.Unheeded(object(((Input.Unheeded) input).id()));
      case TM, ASTRO, LIGHT, WTH, SKY, UNKNOWN_BRANCH, GRID, GRIDS_DROPPED -> input;
      case RESOURCE_NAME, RESOURCE_ARRIVAL, FRAME, SETTING, MARK, MESSAGE -> input;
      case INDOORS, CLOCK_RACE, VIEW, IDLE_WEATHER, OBSERVATION, CHECKPOINT -> input;
    };
  }

  private Attribute apply(long gob, Attribute attribute) {
    return switch (attribute.kind()) {
      case MOVE -> {
        var move = (Attribute.Move) attribute;
        Position to = position(gob, new Position(move.x(), move.y()));
        yield new Attribute.Move(to.x(), to.y(), move.angle());
      }
      case DRAWABLE -> {
        var drawable = (Attribute.Drawable) attribute;
        yield new Attribute.Drawable(drawable.resource(), drawableState(drawable.state()));
      }
      case WALK -> {
        var walk = (Attribute.Walk) attribute;
        Position start = position(gob, new Position(walk.x(), walk.y()));
        yield new Attribute.Walk(start.x(), start.y(), walk.vx(), walk.vy());
      }
      case HOMING -> {
        var homing = (Attribute.Homing) attribute;
        Position point = position(gob, new Position(homing.x(), homing.y()));
        yield new Attribute.Homing(object(homing.target()), point.x(), point.y(), homing.speed());
      }
      case FOLLOW -> new Attribute.Follow(object(((Attribute.Follow) attribute).target()));
      case COMPOSITE, WALK_STEP, STOP -> attribute;
      case OVERLAY -> {
        var set = (Attribute.OverlaySet) attribute;
        yield new Attribute.OverlaySet(
            overlay(set.overlay()), set.persistent(), set.resource(), overlayState(set.state()));
      }
      case OVERLAY_REMOVAL -> {
        var removal = (Attribute.OverlayRemoval) attribute;
        yield new Attribute.OverlayRemoval(overlay(removal.overlay()), removal.persistent());
      }
      case CUSTOM -> {
        var custom = (Attribute.Custom) attribute;
        yield new Attribute.Custom(custom.resource(), customState(custom.state()));
      }
      case RAW -> raw((Attribute.Raw) attribute);
    };
  }

  private abstract static class OnlyIds extends Rewrite {
    @Override
    protected Position position(long gob, Position position) {
      return position;
    }

    @Override
    protected Bytes drawableState(Bytes state) {
      return state;
    }

    @Override
    protected Bytes overlayState(Bytes state) {
      return state;
    }

    @Override
    protected @Nullable Bytes customState(@Nullable Bytes state) {
      return state;
    }

    @Override
    protected Attribute.Raw raw(Attribute.Raw raw) {
      return raw;
    }
  }
}
