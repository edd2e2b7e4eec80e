package hafensim.internal.replay.client.guest.drive;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.boot.RequiredMethod;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import java.lang.reflect.Executable;
import java.util.List;
import java.util.function.BiFunction;

/** Puts an object's delta into the form that a build takes. Nothing is lost in any era. */
final class DeltaFormat {
  private static final String ATTRIBUTE = "haven.OCache$AttrDelta";
  private static final int FIRST = 1;
  private static final int VIRTUAL = 2;
  private static final int OLD = 4;

  private final LoadedClient client;
  private final boolean hasInitFrame;

  /** Makes an attribute of a delta. */
  private final BiFunction<Object, Payload, Object> attributes;

  DeltaFormat(LoadedClient client) {
    this.client = client;
    hasInitFrame = client.has("haven.OCache$ObjDelta", "initframe");
    Executable ofBytes = client.find(ATTRIBUTE, "new(ObjDelta, int, byte[])");
    if (ofBytes != null) {
      attributes =
          (delta, sent) -> LoadedClient.make(ofBytes, delta, sent.type(), sent.bytes().toArray());
    } else if (client.eras.plainAttributes()) {
      attributes = (delta, sent) -> message(client, sent);
    } else {
      Executable ofMessage = client.need(ATTRIBUTE, "new(ObjDelta, int, Message, int)");
      attributes =
          (delta, sent) ->
              LoadedClient.make(
                  ofMessage, delta, sent.type(), message(client, sent), sent.bytes().length());
    }
  }

  private static Object message(LoadedClient client, Payload sent) {
    return client.make(RequiredMethod.NEW_MESSAGE, sent.type(), sent.bytes().toArray());
  }

  /**
   * The last is the delta itself. A build with no {@code initframe} has a flag for an object that
   * starts in the delta's own frame. Any other start does just what a removal in that frame does.
   */
  List<Object> of(Input.ObjectDelta sent) {
    boolean unnamedStart = !hasInitFrame && sent.initFrame() > 0;
    boolean first = unnamedStart && sent.initFrame() == sent.frame();
    int flags = (first ? FIRST : 0) | (sent.virtual() ? VIRTUAL : 0) | (sent.old() ? OLD : 0);
    Object delta = client.make(RequiredMethod.NEW_DELTA, flags, sent.id(), sent.frame());
    if (hasInitFrame) {
      Peek.set(delta, "initframe", sent.initFrame());
    }
    for (Attribute attribute : sent.attributes()) {
      Peek.changeable(delta, "attrs").add(attributes.apply(delta, Payload.of(attribute)));
    }
    return unnamedStart && !first
        ? List.of(removal(sent.id(), sent.initFrame()), delta)
        : List.of(delta);
  }

  Object removal(long id, int frame) {
    Object delta = client.make(RequiredMethod.NEW_DELTA, 0, id, frame);
    Peek.set(delta, "rem", true);
    return delta;
  }
}
