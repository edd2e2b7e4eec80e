package hafensim.internal.recorder.probe;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An entry of the client's weather map.
 *
 * @param id -1 for a dynamic resource, which has only its name
 * @param name empty while it has none
 * @param built null while it is raw arguments
 */
public record HeldWeather(int id, String name, @Nullable Object resource, @Nullable Object built) {
  /** By name, and by id where two have one name. The client's own order differs from run to run. */
  public static final Comparator<HeldWeather> ORDER =
      Comparator.comparing(HeldWeather::label).thenComparingInt(HeldWeather::id);

  public static List<HeldWeather> in(Object glob) {
    List<HeldWeather> weather = new ArrayList<>();
    for (Map.Entry<?, ?> entry : ((Map<?, ?>) Peek.get(glob, "wmap")).entrySet()) {
      weather.add(
          of(entry.getKey(), entry.getValue() instanceof Object[] ? null : entry.getValue()));
    }
    return weather;
  }

  /** Takes one of the client's references to a resource. */
  public static HeldWeather of(Object reference, @Nullable Object built) {
    if (Peek.has(reference, "name")) {
      return new HeldWeather(-1, (String) Peek.get(reference, "name"), null, built);
    }
    Object cached = Peek.get(reference, "this$0");
    return new HeldWeather(
        Peek.number(cached, "resid").intValue(),
        Peek.orNull(cached, "resnm") instanceof String named ? named : "",
        Peek.orNull(reference, "res"),
        built);
  }

  /** Its name, or {@code #ID} while it has none. */
  public String label() {
    return name.isEmpty() ? "#" + id : name;
  }
}
