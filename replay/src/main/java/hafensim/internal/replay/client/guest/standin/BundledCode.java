package hafensim.internal.replay.client.guest.standin;

import hafensim.internal.recorder.resource.MadeResource;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.boot.RequiredMethod;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.session.Resource;
import java.lang.annotation.Annotation;
import java.lang.reflect.Executable;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A fork's own copies of the served weather and smoke. The client runs one in place of the served
 * class if its {@code FromResource} has that name and version, so it needs only a file with no art.
 */
final class BundledCode {
  /** The snow's flakes take their materials from it. */
  static final String SNOW_ART = "gfx/fx/snow-1";

  private static final Map<String, String> CLASSES =
      Map.of(
          "gfx/fx/rain",
          TheirParticles.RAIN.replace('/', '.'),
          "gfx/fx/snow",
          TheirParticles.SNOW.replace('/', '.'),
          "gfx/fx/clouds",
          "haven.res.gfx.fx.clouds.Clouds",
          "gfx/fx/wet",
          "haven.res.gfx.fx.wet.Damp",
          Resource.PLUME,
          "haven.res.gfx.fx.ismoke.ISmoke");

  /** A plume's first byte picks its material. */
  private static final int PLUME_MATERIALS = 256;

  /** Where the name of the bone that a plume hangs on starts, in its bytes. */
  private static final int BONE_AT = 2;

  private final LoadedClient client;

  BundledCode(LoadedClient client) {
    this.client = client;
  }

  /** Null if the client has no copy that can run. */
  byte @Nullable [] file(Resource resource) {
    String className = copyOf(resource);
    MadeResource file = new MadeResource(resource.version());
    if (className == null) {
      return null;
    } else if (resource.name().equals(Resource.PLUME)) {
      return file.materials(PLUME_MATERIALS).entries(List.of()).toArray();
    }
    var entry = new ResourceFacts.Entry(ResourceFacts.Entry.WEATHER, className, List.of());
    return file.blank().entries(List.of(entry)).toArray();
  }

  /**
   * Null if it is none of the client's. One that hangs on a bone would look for it in a stand-in.
   */
  @Nullable Object plume(Resource resource, Object owner, Object loaded, Bytes state) {
    String className = resource.name().equals(Resource.PLUME) ? copyOf(resource) : null;
    Executable constructor =
        className == null ? null : client.find(className, "new(Owner, Resource, Message)");
    byte[] bytes = state.toArray();
    return constructor == null || bytes.length <= BONE_AT || bytes[BONE_AT] != 0
        ? null
        : LoadedClient.invoke(
            constructor, null, owner, loaded, client.make(RequiredMethod.NEW_MESSAGE, 0, bytes));
  }

  /** A scenario may give a weather habits that the game's code lacks. */
  private @Nullable String copyOf(Resource resource) {
    String className = CLASSES.get(resource.name());
    ResourceFacts facts = resource.facts();
    return className != null
            && (facts == null || facts.habits().equals(ResourceFacts.Habits.USUAL))
            && client.has(className)
            && Stream.of(client.type(className).getAnnotations())
                .anyMatch(mark -> vouchesFor(mark, resource))
        ? className
        : null;
  }

  private static boolean vouchesFor(Annotation mark, Resource resource) {
    return mark.annotationType().getName().equals("haven.FromResource")
        && resource.name().equals(member(mark, "name()"))
        && (Objects.equals(member(mark, "version()"), resource.version())
            || Objects.equals(member(mark, "override()"), true));
  }

  private static @Nullable Object member(Annotation mark, String shape) {
    Executable getter = LoadedClient.find(mark.annotationType(), shape);
    return getter == null ? null : LoadedClient.invoke(getter, mark);
  }
}
