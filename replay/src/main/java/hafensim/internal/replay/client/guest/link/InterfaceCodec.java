package hafensim.internal.replay.client.guest.link;

import com.google.protobuf.ByteString;
import hafensim.internal.recorder.proto.LinkProto;
import hafensim.internal.recorder.text.KeyNames;
import hafensim.internal.sim.input.Action;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.Set;

/** The inputs that no log holds, to and from their messages on the {@link Link}. */
final class InterfaceCodec {
  private InterfaceCodec() {}

  static LinkProto.InterfaceEvent encode(Event event) {
    LinkProto.InterfaceEvent.Builder out =
        LinkProto.InterfaceEvent.newBuilder().setNanos(event.nanos());
    if (event.input() instanceof Input.Message message) {
      return out.setLine(message.line())
          .setMessage(
              LinkProto.InterfaceEvent.Message.newBuilder()
                  .setType(message.type())
                  .setBytes(ByteString.copyFrom(message.bytes().toArray()))
                  .addAllResources(message.resources())
                  .setNewName(message.newName()))
          .build();
    }
    Input.PlayerAction done = (Input.PlayerAction) event.input();
    return encode(done.action(), out.setLine(done.line())).build();
  }

  private static LinkProto.InterfaceEvent.Builder encode(
      Action action, LinkProto.InterfaceEvent.Builder out) {
    if (action instanceof Action.Key key) {
      return out.setKey(KeyNames.spell(key));
    } else if (action instanceof Action.Typing typing) {
      return out.setTyped(typing.text());
    } else if (action instanceof Action.Call call) {
      return out.setCall(call.name());
    }
    Action.Click click = (Action.Click) action;
    LinkProto.InterfaceEvent.Click.Builder message =
        LinkProto.InterfaceEvent.Click.newBuilder()
            .setButton(click.button())
            .setHeld(KeyNames.spell(click.held()));
    if (click.target() instanceof Action.OnObject object) {
      message.setGob(object.id());
    } else if (click.target() instanceof Action.OnGround ground) {
      message.setX(ground.x()).setY(ground.y());
    } else if (click.target() instanceof Action.OnWidget widget) {
      message.setWidget(widget.name()).setText(widget.text());
      if (widget.point() != null) {
        message.setX(widget.point().x()).setY(widget.point().y());
      }
    }
    return out.setClick(message);
  }

  static Event decode(LinkProto.InterfaceEvent event) {
    if (event.hasMessage()) {
      LinkProto.InterfaceEvent.Message message = event.getMessage();
      return new Event(
          event.getNanos(),
          new Input.Message(
              message.getType(),
              Bytes.wrap(message.getBytes().toByteArray()),
              message.getResourcesList(),
              message.getNewName(),
              event.getLine()));
    }
    Action action =
        switch (event.getKindCase()) {
          case KEY -> KeyNames.parse(event.getKey());
          case TYPED -> new Action.Typing(event.getTyped());
          case CALL -> new Action.Call(event.getCall());
          case CLICK -> decode(event.getClick());
          case MESSAGE, KIND_NOT_SET -> throw new IllegalArgumentException("no action");
        };
    return new Event(event.getNanos(), new Input.PlayerAction(action, event.getLine()));
  }

  private static Action decode(LinkProto.InterfaceEvent.Click click) {
    Action.Target target =
        switch (click.getTargetCase()) {
          case GOB -> new Action.OnObject(click.getGob());
          case WIDGET ->
              new Action.OnWidget(
                  click.getWidget(),
                  click.getText(),
                  click.hasX() ? new Action.Point((int) click.getX(), (int) click.getY()) : null);
          case TARGET_NOT_SET -> new Action.OnGround(click.getX(), click.getY());
        };
    return new Action.Click(
        target,
        click.getButton(),
        click.getHeld().isEmpty() ? Set.of() : KeyNames.modifiers(click.getHeld()));
  }
}
