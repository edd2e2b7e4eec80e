package hafensim.internal.sim;

import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;

/**
 * A way in which a replay is not the session.
 *
 * @param text a sentence, for a warning or a note
 * @param unseen words that can follow "Not looked at:" in a verdict; empty for a note or a warning
 * @param fields those that it bears on; none if it may bear on any
 */
public record Caveat(String text, Kind kind, String unseen, Set<Field> fields) {
  public enum Kind {
    /** It comes with the territory, so only an account of the replay tells of it. */
    NOTE,
    /** Values are there, and may not be what the user thinks. */
    WARNING,
    /** It explains why some values are unknown. Whatever reads one can tell. */
    UNKNOWN,
    /** Something was not looked at. A verdict says so, and stands for the rest. */
    UNSEEN,
    /** Something that the user asked for did not happen, so no verdict answers the question. */
    UNASKED,
    /** The replay could not go on, and the client is not to blame. Every command has status 2. */
    BLOCKED
  }

  private static final int MOST_NAMED = 24;

  /** A note or a warning. */
  public Caveat(String text, Kind kind) {
    this(text, kind, "", Set.of());
  }

  /**
   * Something was not looked at.
   *
   * @param what such as "sway.active" or "object 7"
   * @param why words that can follow "since"
   * @param fields those that it bears on; none if it may bear on any
   */
  public static Caveat unseen(String what, String why, Set<Field> fields) {
    String words = what + ", since " + why;
    return new Caveat("not looked at: " + words, Kind.UNSEEN, words, fields);
  }

  /** The replay stopped for a lack of ours. Takes the same words as {@link #unseen}. */
  public static Caveat blocked(String what, String why) {
    String words = what + ", since " + why;
    return new Caveat("cannot tell " + words, Kind.BLOCKED, words, Set.of());
  }

  /** The one warning that names the resources that we do not have, and that a topic needs. */
  public static Caveat missing(SortedSet<String> resources, Topic topic) {
    List<String> named =
        new ArrayList<>(resources).subList(0, Math.min(resources.size(), MOST_NAMED));
    int more = resources.size() - named.size();
    String names =
        String.join(", ", named) + (more == 0 ? "" : " and " + more + " more, which `info` lists");
    return new Caveat(
        "values that depend on missing resources are unknown (--resources says where to look): "
            + names,
        Kind.UNKNOWN,
        "what depends on the missing resources " + names,
        topic.fields());
  }

  /** The same for the objects, which need most of them. */
  public static Caveat missing(SortedSet<String> resources) {
    return missing(resources, Topic.OBJECTS);
  }

  /** Whether the user should hear of it without asking. */
  public boolean warning() {
    return kind != Kind.NOTE;
  }

  public boolean bearsOn(Collection<Field> asked) {
    return fields.isEmpty() || asked.stream().map(Field::kin).anyMatch(fields::contains);
  }
}
