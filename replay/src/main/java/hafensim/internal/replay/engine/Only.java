package hafensim.internal.replay.engine;

import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Topic;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The part of a session that a replay is narrowed to.
 *
 * @param gobs the objects that are kept; none for all, if the topic is among the others
 */
public record Only(Set<Topic> topics, Set<Long> gobs) {
  /** No choice at all. It is not equal to a choice of every part, which overrules another. */
  public static final Only ALL = new Only(Set.of(Topic.values()), Set.of());

  /** Among the objects, until {@link ObjectNeeds} has found its id. */
  static final long PLAYER = Input.Player.NONE;

  private static final String GOB = "gob:";

  /** Each word is a topic, or an object such as {@code gob:7}. With none, it is all. */
  public static Only parse(List<String> words) {
    Set<Topic> topics = EnumSet.noneOf(Topic.class);
    Set<Long> gobs = new TreeSet<>();
    for (String word : words.stream().map(String::strip).toList()) {
      if (word.matches(GOB + " *[0-9]{1,10}")) {
        gobs.add(Long.parseLong(word.substring(GOB.length()).strip()));
      } else if (word.matches("(" + GOB + " *)?player")) {
        gobs.add(PLAYER);
      } else if (word.matches("(?i)gob.*|[0-9]+")) {
        throw new BadInput(
            "'"
                + word
                + "' is neither a topic nor an object; write objects, or one id as in gob:7");
      } else {
        topics.add(Suggestions.choose("topic", word, List.of(Topic.values())));
      }
    }
    if (topics.remove(Topic.MOVEMENT) || topics.contains(Topic.OBJECTS)) {
      gobs.clear();
      topics.add(Topic.OBJECTS);
    } else if (!gobs.isEmpty()) {
      topics.add(Topic.OBJECTS);
    }
    return words.isEmpty() ? ALL : new Only(topics, gobs);
  }

  public static Only of(Set<Topic> topics) {
    return new Only(topics, Set.of());
  }

  public FrameScope scope() {
    if (withInterface()) {
      return FrameScope.WHOLE;
    }
    return Set.of(Topic.CLOCK, Topic.MAP).containsAll(topics)
        ? FrameScope.WORLD
        : FrameScope.MAP_VIEW;
  }

  public boolean isAll() {
    return gobs.isEmpty() && Topic.withNeeds(topics).size() == Topic.values().length;
  }

  /** Whether a real client runs its whole frame. */
  public boolean withInterface() {
    return topics.contains(Topic.INTERFACE);
  }

  public boolean leavesOut(Topic topic) {
    return !Topic.withNeeds(topics).contains(topic);
  }

  public boolean leavesOut(long gob) {
    return !gobs.isEmpty() && !gobs.contains(gob);
  }

  /** Gives the words in the form that {@link #parse} reads. */
  public List<String> words() {
    return Stream.concat(
            topics.stream()
                .filter(
                    topic -> topic != Topic.MOVEMENT && (topic != Topic.OBJECTS || gobs.isEmpty()))
                .sorted()
                .map(Topic::toString),
            gobs.stream().map(id -> id == PLAYER ? "player" : GOB + id))
        .toList();
  }

  @Override
  public String toString() {
    return String.join(",", words());
  }
}
