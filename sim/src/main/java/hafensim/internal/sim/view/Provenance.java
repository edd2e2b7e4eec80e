package hafensim.internal.sim.view;

import hafensim.internal.sim.Rules;
import hafensim.internal.sim.input.Setting;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Says which engine ran, and which fields and tables it can compute.
 *
 * @param client whether it is a real client's code, and not the model
 * @param rules those that it follows; for a real client, those that it seems to
 * @param lacking the settings that it was given and does not have
 */
public record Provenance(
    boolean client, Rules rules, Map<Field, Origin> origins, Set<Setting> lacking) {
  public Origin of(Field field) {
    return origins.getOrDefault(
        field.kin(),
        client || !(field.kin() instanceof BuiltInField builtIn) || builtIn.clientOnly()
            ? Origin.UNSUPPORTED
            : Origin.MODEL);
  }

  public boolean has(Table table) {
    return (client ? Schema.ANY_CLIENT : Schema.MODEL).has(table);
  }

  /** Whether it has the table, and also the field whose code computes its rows. */
  public boolean canList(Table table) {
    Field count = table.kin(-1);
    return has(table) && (count == null || of(count) != Origin.UNSUPPORTED);
  }

  /** Those of the fields that have that origin. */
  public List<Field> among(Collection<Field> fields, Origin origin) {
    return fields.stream().filter(field -> of(field) == origin).toList();
  }
}
