package hafensim.internal.recorder.profile;

import hafensim.internal.recorder.probe.HeldWeather;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The objects that a path can start from when it runs. */
public final class Scope {
  /** Null before the session has been made. */
  final @Nullable Object glob;

  /** What a setting is being set to, or the object whose column is being read. */
  final @Nullable Object given;

  private @Nullable List<HeldWeather> weather;

  public Scope(@Nullable Object glob) {
    this(glob, null);
  }

  Scope(@Nullable Object glob, @Nullable Object given) {
    this.glob = glob;
    this.given = given;
  }

  /** Gives the weather as it was at the first call. */
  public List<HeldWeather> weather() {
    if (weather == null) {
      weather =
          glob == null
              ? List.of()
              : HeldWeather.in(glob).stream().sorted(HeldWeather.ORDER).toList();
    }
    return weather;
  }

  /** Null while there is none of that resource, or it is not built. */
  public @Nullable Object built(String resource) {
    for (HeldWeather held : weather()) {
      if (held.built() != null && held.name().equals(resource)) {
        return held.built();
      }
    }
    return null;
  }
}
