package hafensim.internal.recorder.wire;

import hafensim.internal.sim.input.Input;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Leaves out the widgets that a client cannot be given, with their children and the messages to
 * them. A client would crash at each of those, through no fault of its own.
 */
public final class AbsentWidgets {
  /** It says which widgets the next message waits for, so it goes or stays with that message. */
  private static final int BARRIER = 16;

  private static final Pattern OF_A_RESOURCE = Pattern.compile("([^:]*/[^:]*)(?::([0-9]{1,5}))?");

  private final Set<Integer> absent = new HashSet<>();
  private Input.@Nullable Message barrier;
  private long count;

  /**
   * The resource that has the code of a type such as {@code ui/locptr:19}, with a version of -1 for
   * any. Null for a type of the client's own.
   */
  public static Input.@Nullable ResourceName codeOf(String type) {
    Matcher parts = OF_A_RESOURCE.matcher(type);
    return parts.matches()
        ? new Input.ResourceName(
            -1, parts.group(1), parts.group(2) == null ? -1 : Integer.parseInt(parts.group(2)))
        : null;
  }

  /** Takes one that the session speaks of, and never creates. */
  public void add(int id) {
    absent.add(id);
  }

  public boolean has(int id) {
    return absent.contains(id);
  }

  /** Gives what to send in place of the message. Takes whether it could be sent by itself. */
  public List<Input.Message> pass(Input.Message sent, boolean possible) {
    if (sent.type() == BARRIER && possible) {
      barrier = sent;
      return List.of();
    }
    Input.Message before = barrier;
    barrier = null;
    WidgetMessage message = WidgetMessage.in(sent);
    boolean passes = possible;
    if (message instanceof WidgetMessage.Create create) {
      passes &= !absent.contains(create.parent());
      absent.remove(create.id());
      if (!passes) {
        absent.add(create.id());
      }
    } else if (message != null) {
      passes &=
          !absent.contains(message.id())
              && !(message instanceof WidgetMessage.Add add && absent.contains(add.parent()));
    }
    count += passes ? 0 : 1;
    return !passes ? List.of() : before == null ? List.of(sent) : List.of(before, sent);
  }

  /** The messages that have been left out. */
  public long count() {
    return count;
  }
}
