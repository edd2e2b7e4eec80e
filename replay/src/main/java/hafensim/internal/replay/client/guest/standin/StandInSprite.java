package hafensim.internal.replay.client.guest.standin;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.PlumeState;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.scene.Plant;
import hafensim.internal.sim.scene.Planting;
import hafensim.internal.sim.session.Refusal;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.session.Settings;
import org.jspecify.annotations.Nullable;

/**
 * What one of our sprites does. The client calls the public methods, through a class from {@link
 * SpriteClasses}.
 */
public final class StandInSprite {
  /** Which of the client's interfaces it has. */
  enum Kind {
    PLAIN,
    UPDATABLE,
    GRADUAL,
    UPDATABLE_AND_GRADUAL,
    PLUME
  }

  final Kind kind;

  /** Whether it had to be guessed, for want of the resource's facts. */
  public final boolean guessed;

  public final @Nullable Planting planting;

  /** The client's object that stands for this. */
  @Nullable Object shell;

  Runnable onUpdate = () -> {};

  private final float life;
  private boolean burning = true;
  private boolean hasPuff;
  private float puffAge;

  private StandInSprite(Kind kind, boolean guessed, @Nullable Planting planting, float life) {
    this.kind = kind;
    this.guessed = guessed;
    this.planting = planting;
    this.life = life;
  }

  static StandInSprite drawable(Resource resource, Object gob, Bytes state) throws Refusal {
    Plant plant = Plant.of(resource);
    // A client's settings reach only its own plant classes.
    Planting planting =
        plant == null
            ? null
            : plant.build(
                GobParts.id(gob), Peek.number(gob, "a").doubleValue(), state, new Settings());
    return new StandInSprite(Kind.PLAIN, resource.facts() == null, planting, 0);
  }

  static StandInSprite overlay(Resource resource, Bytes state, Ordering ordering) throws Refusal {
    if (resource.name().equals(Resource.PLUME)) {
      return new StandInSprite(Kind.PLUME, false, null, PlumeState.lifeSeconds(state));
    }
    ResourceFacts facts = resource.facts();
    ResourceFacts.Trait updatable = facts == null ? ResourceFacts.Trait.UNKNOWN : facts.updatable();
    // With no record of when a gradual sprite finishes, it is taken to finish at once.
    boolean gradual =
        ordering == Ordering.RECORDED
            && facts != null
            && facts.gradual() == ResourceFacts.Trait.YES;
    Kind kind =
        updatable == ResourceFacts.Trait.NO
            ? (gradual ? Kind.GRADUAL : Kind.PLAIN)
            : (gradual ? Kind.UPDATABLE_AND_GRADUAL : Kind.UPDATABLE);
    return new StandInSprite(kind, updatable == ResourceFacts.Trait.UNKNOWN, null, 0);
  }

  /** For equipment, or whatever else is drawn apart from an object's own parts. */
  static StandInSprite worn() {
    return new StandInSprite(Kind.PLAIN, false, null, 0);
  }

  /** Null for any other sprite. */
  public static @Nullable StandInSprite behind(@Nullable Object sprite) {
    return sprite != null && Peek.has(sprite, SpriteClasses.OURS)
        ? (StandInSprite) Peek.get(sprite, SpriteClasses.OURS)
        : null;
  }

  public boolean tick(double dt) {
    return kind == Kind.PLUME && !burning && !hasPuff;
  }

  /** It was there before the client came. */
  public void age() {
    hasPuff = true;
    puffAge = 0.1f;
  }

  /** One puff a step, so only the youngest matters. */
  public void autotick(double dt) {
    puffAge = (burning ? 0 : puffAge) + Math.min((float) dt, 0.25f);
    hasPuff = (hasPuff || burning) && puffAge <= life;
  }

  public Object ticker() {
    return requireNonNull(shell);
  }

  public void delete() {
    burning = false;
  }

  public void update(Object state) {
    onUpdate.run();
  }
}
