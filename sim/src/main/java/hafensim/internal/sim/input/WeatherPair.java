package hafensim.internal.sim.input;

import java.util.List;

/**
 * One weather of a {@code wth} message.
 *
 * @param resource a resource id, or with {@link Tag#UNIQUE_ID} a dynamic resource
 */
public record WeatherPair(Value.Scalar resource, List<Value> arguments) {
  /** The name that the client loads a dynamic resource by. */
  public String dynamicName() {
    return dynamicName(resource);
  }

  public static String dynamicName(Value.Scalar id) {
    return "dyn/" + Long.toHexString(id.bits());
  }

  public boolean dynamic() {
    return resource.tag() == Tag.UNIQUE_ID;
  }
}
