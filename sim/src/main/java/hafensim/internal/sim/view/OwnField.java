package hafensim.internal.sim.view;

import java.util.Set;
import java.util.regex.Pattern;

/** A field that a client's profile declares. Only the profile says where the client keeps it. */
public record OwnField(String name) implements Field {
  /** No built-in field or setting will ever start with it. */
  public static final String PREFIX = "my.";

  private static final Pattern NAME = Pattern.compile("my\\.[A-Za-z][A-Za-z0-9_]{0,63}");

  /** It could be anything in the client. Of the map, a log has too little to count. */
  public static final Set<Topic> TOPICS =
      Set.of(Topic.CLOCK, Topic.SKY, Topic.WEATHER, Topic.OBJECTS);

  /** Whether a client's own field or setting may have that name. */
  public static boolean isName(String name) {
    return name.startsWith(PREFIX) && NAME.matcher(name).matches();
  }

  @Override
  public Type type() {
    return Type.OWN;
  }

  @Override
  public Set<Topic> topics() {
    return TOPICS;
  }

  @Override
  public boolean clientOnly() {
    return true;
  }

  @Override
  public int release() {
    return Integer.MAX_VALUE;
  }

  @Override
  public String toString() {
    return name;
  }
}
