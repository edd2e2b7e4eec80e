package hafensim.internal.replay.output.text;

import hafensim.internal.recorder.text.KeyNames;
import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.sim.input.Action;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.view.Datum;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** A widget's message or a player's action, in one line. */
public final class InterfaceText {
  private static final int MOST_CHARACTERS = 200;

  private InterfaceText() {}

  /**
   * These lines go into reports, so they have no argument of a recorded message: it may be chat.
   */
  public static String of(Input.Message sent) {
    WidgetMessage message = WidgetMessage.in(sent);
    String what = "message of type " + sent.type();
    List<Value> arguments = List.of();
    if (message instanceof WidgetMessage.Create create) {
      what = "create " + Plain.word(create.type());
      arguments = create.arguments();
    } else if (message instanceof WidgetMessage.Tell tell) {
      what = "message " + Plain.word(tell.name());
      arguments = tell.arguments();
    } else if (message != null) {
      what = message instanceof WidgetMessage.Add ? "add to a parent" : "destroy";
    }
    if (sent.line().isEmpty()) {
      return (message == null ? "" : "widget " + message.id() + ": ") + what;
    }
    String values =
        StringUtils.abbreviate(Cells.text(new Datum.Values(arguments)), MOST_CHARACTERS);
    return what + (arguments.isEmpty() ? "" : " " + values) + " (" + Plain.line(sent.line()) + ")";
  }

  public static String of(Action action) {
    if (action instanceof Action.Key key) {
      return "key " + Plain.line(KeyNames.spell(key));
    } else if (action instanceof Action.Typing typing) {
      return "type " + Plain.line(StringUtils.abbreviate(typing.text(), MOST_CHARACTERS));
    } else if (action instanceof Action.Call call) {
      return "do " + call.name();
    }
    Action.Click click = (Action.Click) action;
    return (click.held().isEmpty() ? "" : KeyNames.spell(click.held()) + "+")
        + "click on "
        + target(click.target())
        + (click.button() == 1 ? "" : " with button " + click.button());
  }

  private static String target(Action.Target target) {
    if (target instanceof Action.OnWidget widget) {
      return Plain.line(widget.text().isEmpty() ? widget.name() : "\"" + widget.text() + "\"");
    } else if (target instanceof Action.OnGround ground) {
      return "the ground at " + Numbers.exact(ground.x()) + "," + Numbers.exact(ground.y());
    }
    return "object " + ((Action.OnObject) target).id();
  }
}
