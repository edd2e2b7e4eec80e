package hafensim.internal.sim.input;

import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Something that the player does. Only a real client can take one. */
public sealed interface Action {
  /** A key that is held meanwhile. */
  enum Modifier {
    CTRL,
    SHIFT,
    ALT;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * A key goes down, and comes up a frame later.
   *
   * @param name one character, or a word such as {@code F5}
   */
  record Key(String name, Set<Modifier> held) implements Action {}

  /** A key for each character, all in one frame. */
  record Typing(String text) implements Action {}

  /** The mouse moves there. Its button goes down, and comes up a frame later. */
  record Click(Target target, int button, Set<Modifier> held) implements Action {}

  /** One of the profile's {@code actions:}, by its name. */
  record Call(String name) implements Action {}

  /** What is clicked. With no renderer, a client cannot find out what is at a point of its map. */
  sealed interface Target {}

  record OnObject(long id) implements Target {}

  /** In the game's units. */
  record OnGround(double x, double y) implements Target {}

  /**
   * A widget, by its name in the table {@code widgets}.
   *
   * @param text if it is not empty, the widget at or under that one which shows this
   * @param point null for its middle
   */
  record OnWidget(String name, String text, @Nullable Point point) implements Target {}

  /** In pixels, from a widget's top left corner. */
  record Point(int x, int y) {}
}
