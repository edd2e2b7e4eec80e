package hafensim.internal.sim.model;

import hafensim.internal.sim.input.Astronomy;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Light;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.session.Resources;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.SkyFields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The astronomy, the light, and the sun that is built from the light. */
final class Sky {
  private final Resources resources;
  private Input.SkyChange backdrop = new Input.SkyChange(false, List.of());
  private @Nullable Astronomy astronomy;
  private @Nullable Light light;
  private @Nullable Fade fade;
  private @Nullable Light sun;
  private long rebuilds;

  Sky(Resources resources) {
    this.resources = resources;
  }

  void receive(Input.SkyChange sent) {
    backdrop = sent;
  }

  boolean hasSun() {
    return sun != null;
  }

  void receive(Astronomy sent) {
    astronomy = sent;
  }

  void receive(long nanos, Input.LightChange change) {
    if (change.incremental()) {
      fade = new Fade(light, change.light(), nanos);
    } else {
      light = change.light();
      fade = null;
    }
  }

  void tick(double dt) {
    if (fade != null) {
      light = fade.tick(dt);
      if (fade.done()) {
        fade = null;
      }
    }
  }

  private @Nullable Light litBy(Choice preview) {
    return preview instanceof Choice.Preview shown ? shown.light() : light;
  }

  /** The server's light goes on fading, unseen, while the fork previews one of its own. */
  void buildSun(Choice preview) {
    Light wanted = litBy(preview);
    if (wanted != null && (sun == null || wanted.differsFrom(sun))) {
      rebuilds++;
    }
    sun = wanted;
  }

  Datum read(BuiltInField field, Choice preview) {
    return switch (field) {
      case LIGHT_REBUILDS -> new Datum.Count(rebuilds);
      case SKY_FIRST, SKY_SECOND -> {
        int index = field == BuiltInField.SKY_FIRST ? 0 : 1;
        Value.Scalar id = backdrop.resource(index);
        String name = id == null ? backdrop.name(index) : resources.label(id);
        yield name == null ? Datum.ABSENT : new Datum.Text(name);
      }
      case SKY_BLEND -> new Datum.Real(backdrop.blend());
      case DRAWN_AMB, DRAWN_DIF, DRAWN_SPC -> SkyFields.read(field, null, litBy(preview));
      default -> SkyFields.read(field, astronomy, light);
    };
  }
}
