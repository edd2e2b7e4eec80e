package hafensim.internal.replay.output.trace;

import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The members of an input that concerns an object. */
final class ObjectJson {
  private ObjectJson() {}

  static void write(Json json, Input input) throws IOException {
    if (input instanceof Input.ObjectDelta delta) {
      json.put("gob", delta.id());
      json.put("frame", delta.frame());
      json.put("initFrame", delta.initFrame());
      json.put("virtual", delta.virtual());
      json.put("old", delta.old());
      json.objects("attributes", delta.attributes(), each -> members -> attribute(members, each));
    } else if (input instanceof Input.ObjectRemoval removal) {
      json.put("gob", removal.id());
      json.put("frame", removal.frame());
    } else if (input instanceof Input.ObjectStep step) {
      json.put("gob", step.id());
      json.put("firstFrame", step.firstFrame());
      json.put("step", step.step().name().toLowerCase(Locale.ROOT));
    } else if (input instanceof Input.Unheeded unheeded) {
      json.put("gob", unheeded.id());
    } else if (input instanceof Input.SpriteEnd end) {
      json.put("gob", end.id());
      json.put("firstFrame", end.firstFrame());
      json.put("overlay", end.overlay());
    } else if (input instanceof Input.OverlayWait wait) {
      json.put("gob", wait.id());
      json.put("firstFrame", wait.firstFrame());
      json.put("overlay", wait.overlay());
      json.put("waiting", wait.waiting());
    }
  }

  private static void attribute(Json json, Attribute attribute) throws IOException {
    if (attribute instanceof Attribute.Move move) {
      json.put("type", "move");
      json.put("x", move.x());
      json.put("y", move.y());
      json.put("angle", move.angle());
    } else if (attribute instanceof Attribute.Drawable drawable) {
      resource(json, "drawable", drawable.resource(), drawable.state());
    } else if (attribute instanceof Attribute.Composite composite) {
      resource(json, "composite", composite.resource(), null);
    } else if (attribute instanceof Attribute.OverlaySet set) {
      resource(json, "overlay", set.resource(), set.state());
      json.put("overlay", set.overlay());
      json.put("persistent", set.persistent());
    } else if (attribute instanceof Attribute.OverlayRemoval removal) {
      json.put("type", "overlay-removal");
      json.put("overlay", removal.overlay());
    } else if (attribute instanceof Attribute.Custom custom) {
      resource(json, "resource-attribute", custom.resource(), custom.state());
    }
  }

  private static void resource(Json json, String type, int id, @Nullable Bytes state)
      throws IOException {
    json.put("type", type);
    json.put("resource", id);
    if (state != null) {
      json.put("bytes", state.toString());
    }
  }
}
