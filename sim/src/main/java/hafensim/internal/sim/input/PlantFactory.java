package hafensim.internal.sim.input;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The three kinds of sprite code that scatter sprouts. */
public enum PlantFactory {
  GROWING("haven.res.lib.plants.GrowingPlant", "lib/plants", 11),
  TRELLIS("haven.res.lib.plants.TrellisPlant", "lib/plants", 11),
  GAUSSIAN("haven.res.lib.gplant.GaussianPlant", "lib/gplant", 1);

  private final String className;
  private final String library;
  private final int adoptedVersion;

  PlantFactory(String className, String library, int adoptedVersion) {
    this.className = className;
    this.library = library;
    this.adoptedVersion = adoptedVersion;
  }

  public static @Nullable PlantFactory named(String className) {
    for (PlantFactory factory : values()) {
      if (factory.className.equals(className)) {
        return factory;
      }
    }
    return null;
  }

  public String className() {
    return className;
  }

  public int adoptedVersion() {
    return adoptedVersion;
  }

  /** The one that thins it. */
  public BuiltInSetting setting() {
    return this == GAUSSIAN ? BuiltInSetting.FORAGE : BuiltInSetting.CROPS;
  }

  public String library() {
    return library;
  }

  /** The fork's settings reach only the version of the library that it has its own copy of. */
  public boolean adopted(List<ResourceFacts.Library> libraries) {
    for (ResourceFacts.Library used : libraries) {
      if (used.name().equals(library) && used.version() != adoptedVersion) {
        return false;
      }
    }
    return true;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
