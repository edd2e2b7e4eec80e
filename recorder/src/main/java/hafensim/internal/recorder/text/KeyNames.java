package hafensim.internal.recorder.text;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import hafensim.internal.sim.input.Action;
import java.awt.event.KeyEvent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The keys of an American keyboard, by the names that users write. */
public final class KeyNames {
  /**
   * What a key tells a program.
   *
   * @param code AWT's number for the key
   * @param shifted whether shift has to be held for that character
   */
  public record Stroke(int code, char character, boolean shifted) {}

  /** Each of the first is on the key of the second that has the same index. */
  private static final String UPPER = "~!@#$%^&*()_+{}|:\"<>?";

  private static final String LOWER = "`1234567890-=[]\\;',./";
  private static final int FUNCTION_KEYS = 12;
  private static final int CONTROL_MASK = 0x1f;
  private static final Map<String, Stroke> WORDS = words();

  private KeyNames() {}

  private static Map<String, Stroke> words() {
    Map<String, Stroke> words = new LinkedHashMap<>();
    words.put("enter", new Stroke(KeyEvent.VK_ENTER, '\n', false));
    words.put("escape", new Stroke(KeyEvent.VK_ESCAPE, (char) KeyEvent.VK_ESCAPE, false));
    words.put("tab", new Stroke(KeyEvent.VK_TAB, '\t', false));
    words.put("space", new Stroke(KeyEvent.VK_SPACE, ' ', false));
    words.put("backspace", new Stroke(KeyEvent.VK_BACK_SPACE, '\b', false));
    words.put("delete", new Stroke(KeyEvent.VK_DELETE, (char) KeyEvent.VK_DELETE, false));
    words.put("insert", silent(KeyEvent.VK_INSERT));
    words.put("home", silent(KeyEvent.VK_HOME));
    words.put("end", silent(KeyEvent.VK_END));
    words.put("pageup", silent(KeyEvent.VK_PAGE_UP));
    words.put("pagedown", silent(KeyEvent.VK_PAGE_DOWN));
    words.put("left", silent(KeyEvent.VK_LEFT));
    words.put("right", silent(KeyEvent.VK_RIGHT));
    words.put("up", silent(KeyEvent.VK_UP));
    words.put("down", silent(KeyEvent.VK_DOWN));
    words.put("pause", silent(KeyEvent.VK_PAUSE));
    words.put("ctrl", silent(KeyEvent.VK_CONTROL));
    words.put("shift", silent(KeyEvent.VK_SHIFT));
    words.put("alt", silent(KeyEvent.VK_ALT));
    for (int i = 0; i < FUNCTION_KEYS; i++) {
      words.put("f" + (i + 1), silent(KeyEvent.VK_F1 + i));
    }
    for (int i = 0; i < 10; i++) {
      words.put("numpad" + i, new Stroke(KeyEvent.VK_NUMPAD0 + i, (char) ('0' + i), false));
    }
    return words;
  }

  private static Stroke silent(int code) {
    return new Stroke(code, KeyEvent.CHAR_UNDEFINED, false);
  }

  /** Reads {@code a}, {@code escape} or {@code ctrl+shift+F5}, in either case. */
  public static Action.Key parse(String text) {
    // The last character may be the plus key itself.
    int split = text.lastIndexOf('+', text.length() - 2);
    String name = text.substring(split + 1).strip().toLowerCase(Locale.ROOT);
    return new Action.Key(
        name.length() == 1 ? name : Suggestions.choose("key", name, List.copyOf(WORDS.keySet())),
        split < 0 ? Set.of() : modifiers(text.substring(0, split)));
  }

  /** Reads {@code shift} or {@code ctrl+alt}. */
  public static Set<Action.Modifier> modifiers(String text) {
    return Stream.of(text.toLowerCase(Locale.ROOT).split("\\+", -1))
        .map(
            word -> Suggestions.choose("modifier", word.strip(), List.of(Action.Modifier.values())))
        .collect(toSet());
  }

  public static String spell(Action.Key key) {
    return key.held().isEmpty() ? key.name() : spell(key.held()) + "+" + key.name();
  }

  public static String spell(Set<Action.Modifier> held) {
    return held.stream().sorted().map(Object::toString).collect(joining("+"));
  }

  /** With the character that the key gives while those modifiers are held. */
  public static Stroke stroke(Action.Key key) {
    Stroke named = WORDS.get(key.name());
    if (named != null) {
      return named;
    }
    char plain = key.name().charAt(0);
    if (key.held().contains(Action.Modifier.CTRL) && plain >= 'a' && plain <= 'z') {
      return new Stroke(stroke(plain).code(), (char) (plain & CONTROL_MASK), false);
    } else if (key.held().contains(Action.Modifier.SHIFT)) {
      int index = LOWER.indexOf(plain);
      return stroke(index < 0 ? Character.toUpperCase(plain) : UPPER.charAt(index));
    }
    return stroke(plain);
  }

  /** The key that types a character. One that is on no such key has no code. */
  public static Stroke stroke(char character) {
    int index = UPPER.indexOf(character);
    char key = index < 0 ? Character.toUpperCase(character) : LOWER.charAt(index);
    int code =
        switch (key) {
          case '`' -> KeyEvent.VK_BACK_QUOTE;
          case '\'' -> KeyEvent.VK_QUOTE;
          default -> key < KeyEvent.VK_DELETE ? key : KeyEvent.VK_UNDEFINED;
        };
    return new Stroke(code, character, index >= 0 || Character.isUpperCase(character));
  }
}
