package hafensim.internal.recorder.text;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Action;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.CellField;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Table;
import java.util.List;

/** Refuses a field, table or setting that a session's schema does not have. */
public final class OwnNames {
  private OwnNames() {}

  public static void require(Field field, Schema schema) {
    if (field instanceof OwnField own && !schema.ownFields().contains(own)) {
      throw noField(own.name(), schema);
    } else if (field instanceof CellField cell && cell.column().own() != null) {
      requireColumn(new OwnField(cell.column().name()), schema);
    } else if (field.clientOnly() && !schema.client()) {
      throw needsAClient(field.toString());
    }
  }

  /** Takes one that a profile's {@code objects:} would add. */
  public static void requireColumn(OwnField column, Schema schema) {
    if (!schema.ownColumns().contains(column)) {
      throw refusal("column", column.name(), schema, schema.ownColumns());
    }
  }

  public static void require(Table table, Schema schema) {
    if (table.clientOnly() && !schema.client()) {
      throw needsAClient("the table " + table);
    } else if (!schema.has(table)) {
      throw new BadInput(
          "the table "
              + table
              + " is unsupported under --client, since a client does not keep that data");
    }
  }

  static BadInput needsAClient(String name) {
    return new BadInput(
        "only a real client has " + name + ", and the model does not; add --client");
  }

  /** Refuses an action that the profile does not have, at the scenario's line. */
  public static void require(Input.PlayerAction done, Schema schema) {
    if (done.action() instanceof Action.Call call && !schema.actions().contains(call.name())) {
      throw new BadInput(
          done.line()
              + ": "
              + refusal("action", call.name(), schema, schema.actions()).getMessage());
    }
  }

  public static void require(Setting setting, Schema schema) {
    if (!schema.has(setting)) {
      throw refusal("setting", setting.toString(), schema, schema.ownSettings());
    }
  }

  static BadInput noField(String name, Schema schema) {
    if (schema.ownColumns().contains(new OwnField(name))) {
      return new BadInput(name + " is a column of each object; write gob(ID)." + name);
    }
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
            + " (a --profile declares your own, under `"
            + (what.equals("column") ? "object" : what)
            + "s:`)");
  }
}
