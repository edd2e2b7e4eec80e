package hafensim.internal.replay.client.guest.standin;

import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Origin;
import java.lang.reflect.Executable;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tracks which of the client's objects sway. If our stand-in replaces the code that would add the
 * sway, this class adds the client's own attribute, provided that the client has that class.
 */
public final class Sway {
  private final LoadedClient client;
  private final @Nullable Executable newAttribute;

  /** Those that sway on our word, and those that may be trees for all that we know. */
  private final Set<Object> given = Sprites.weakSet();

  private final Set<Object> inDoubt = Sprites.weakSet();
  private final Set<Origin> origins = EnumSet.noneOf(Origin.class);

  /** By class and shape, since every tree is asked in every frame that is read. */
  private final Map<List<Object>, Optional<Executable>> methods = new HashMap<>();

  public Sway(LoadedClient client) {
    this.client = client;
    this.newAttribute = client.find(GobParts.SWAY, "new(Gob)");
  }

  void standInBuilt(Object gob, Resource resource) {
    if (resource.sways() == ResourceFacts.Trait.YES) {
      give(gob);
    } else if (resource.sways() == ResourceFacts.Trait.UNKNOWN) {
      inDoubt.add(gob);
    }
  }

  public void give(Object gob) {
    if (GobParts.sway(gob) == null && given.add(gob) && newAttribute != null) {
      ask(gob, "setattr(GAttrib)", LoadedClient.invoke(newAttribute, null, gob));
    }
  }

  /** One that the client's own code gave is the client's to take. */
  public void take(Object gob) {
    inDoubt.remove(gob);
    if (given.remove(gob) && newAttribute != null) {
      ask(gob, "delattr(Class)", newAttribute.getDeclaringClass());
    }
  }

  /** A flag, or unknown. */
  public Datum of(Object gob) {
    Object attribute = GobParts.sway(gob);
    if (attribute == null) {
      if (given.contains(gob)) {
        origins.add(Origin.STAND_IN);
        return new Datum.Flag(true);
      }
      return inDoubt.contains(gob) ? Datum.UNKNOWN : new Datum.Flag(false);
    }
    origins.add(given.contains(gob) ? Origin.OVER_STAND_INS : Sprites.originOf(client, attribute));
    return new Datum.Flag(ask(attribute, "placestate()") != null);
  }

  /**
   * One coordinate of the shader's origin.
   *
   * @param ours what it is for one that sways on our word alone
   */
  public Datum origin(Object gob, String axis, float ours) {
    Object attribute = GobParts.sway(gob);
    Object state = attribute == null ? null : ask(attribute, "st()");
    if (state != null && Peek.has(state, "origin")) {
      return new Datum.Real(Peek.number(Peek.get(state, "origin"), axis).doubleValue());
    }
    return given.contains(gob)
        ? new Datum.Real(ours)
        : inDoubt.contains(gob) && attribute == null ? Datum.UNKNOWN : Datum.ABSENT;
  }

  /** Whose code has been seen to make objects sway. */
  public Set<Origin> origins() {
    return origins;
  }

  private @Nullable Object ask(Object target, String shape, @Nullable Object... arguments) {
    return methods
        .computeIfAbsent(
            List.of(target.getClass(), shape), key -> inherited(target.getClass(), shape))
        .map(method -> LoadedClient.invoke(method, target, arguments))
        .orElse(null);
  }

  private static Optional<Executable> inherited(@Nullable Class<?> type, String shape) {
    return type == null
        ? Optional.empty()
        : Optional.ofNullable(LoadedClient.find(type, shape))
            .or(() -> inherited(type.getSuperclass(), shape));
  }
}
