package hafensim.internal.recorder.profile;

import hafensim.internal.recorder.probe.Eras;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;

/**
 * A method of a fork that the agent watches, or that a replay calls or answers. A profile names it
 * under {@code hooks:}, as CLASS.METHOD.
 */
public enum ForkHook {
  DORMANT("dormant", "static boolean %s(Glob)", "\\(Lhaven/Glob;\\)Z"),
  OFFSET("offset", "static Coord %s(MCache)", "\\(Lhaven/MCache;\\)L.*"),
  /** Its class also has the switches of the fork's own sky. */
  OWN_SKY("ownSky", "static Object %s()", "\\(\\)L.*"),
  WITHHOLD("withhold", "void %s() of haven.Gob", "\\(\\)V"),
  REPLANT("replant", "void %s() of haven.Gob", "\\(\\)V");

  private final String key;
  private final String shape;
  private final String descriptor;

  ForkHook(String key, String shape, String descriptor) {
    this.key = key;
    this.shape = shape;
    this.descriptor = descriptor;
  }

  /** The class of a member, with slashes. */
  public static String owner(Line member) {
    return member.text().replaceFirst("\\.[^.]*$", "").replace('.', '/');
  }

  /** The name of a member, without its class. */
  public static String name(Line member) {
    return member.text().substring(member.text().lastIndexOf('.') + 1);
  }

  /** A regular expression for the name and descriptor of the method that a line names. */
  public String pattern(Line line) {
    return Pattern.quote(name(line)) + descriptor;
  }

  /** Throws a {@code Misplaced} unless the client has such a method. It loads no class. */
  void check(Line line, ClassLoader client) {
    boolean ofGob = this == WITHHOLD || this == REPLANT;
    boolean found =
        Eras.read(client, owner(line)).methods.stream()
            .filter(method -> ofGob == ((method.access & Opcodes.ACC_STATIC) == 0))
            .anyMatch(method -> (method.name + method.desc).matches(pattern(line)));
    if (!found || (ofGob && !owner(line).equals("haven/Gob"))) {
      throw line.error("this client has no such method " + shape.replace("%s", name(line)));
    }
  }

  @Override
  public String toString() {
    return key;
  }
}
