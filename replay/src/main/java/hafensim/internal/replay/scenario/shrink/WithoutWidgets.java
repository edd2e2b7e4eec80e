package hafensim.internal.replay.scenario.shrink;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.sim.input.Action;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * An edit that removes some events. Removing a widget's creation also removes its messages, its
 * children and the clicks on it, since those could not happen without it.
 */
final class WithoutWidgets implements Edit {
  private final Predicate<Event> gone;

  /** By id, what a click would call each. */
  private final Map<Integer, String> absent = new HashMap<>();

  WithoutWidgets(Predicate<Event> gone) {
    this.gone = gone;
  }

  @Override
  public void pass(Event event, Consumer<Event> out) {
    boolean goes = gone.test(event);
    WidgetMessage message = WidgetMessage.in(event.input());
    if (message instanceof WidgetMessage.Create create) {
      goes |= absent.containsKey(create.parent());
      String name = ((Input.Message) event.input()).newName();
      if (goes) {
        absent.put(create.id(), name.isEmpty() ? Integer.toString(create.id()) : name);
      } else {
        absent.remove(create.id());
      }
    } else if (message != null) {
      goes |= absent.containsKey(message.id());
      goes |= message instanceof WidgetMessage.Add add && absent.containsKey(add.parent());
    } else if (event.input() instanceof Input.PlayerAction done
        && done.action() instanceof Action.Click click
        && click.target() instanceof Action.OnWidget widget) {
      goes |= absent.containsValue(widget.name().replaceFirst("/.*", ""));
    }
    if (!goes) {
      out.accept(event);
    }
  }
}
