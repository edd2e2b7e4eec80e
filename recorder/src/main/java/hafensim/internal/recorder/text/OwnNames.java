package hafensim.internal.recorder.text;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Schema;
import java.util.List;

/** Refuses a {@code my.} name that a session's schema does not have. */
public final class OwnNames {
  private OwnNames() {}

  public static void require(Field field, Schema schema) {
    if (field instanceof OwnField own && !schema.ownFields().contains(own)) {
      throw noField(own.name(), schema);
    }
  }

  public static void require(Setting setting, Schema schema) {
    if (!schema.has(setting)) {
      throw refusal("setting", setting.toString(), schema, schema.ownSettings());
    }
  }

  static BadInput noField(String name, Schema schema) {
    return refusal("field", name, schema, schema.ownFields());
  }

  private static BadInput refusal(String what, String name, Schema schema, List<?> known) {
    if (!schema.client()) {
      return new BadInput(
          name
              + " is a client's own "
              + what
              + ", and the model has none; add --client, and the --profile that declares it");
    }
    return new BadInput(
        (known.isEmpty()
                ? "this client has no " + what + " " + name
                : Suggestions.unknown(what, name, known))
            + " (a --profile declares your own)");
  }
}
