package hafensim.internal.sim.view;

import hafensim.internal.sim.input.OwnSetting;
import hafensim.internal.sim.input.Setting;
import java.util.List;
import java.util.stream.Stream;

/**
 * The fields and settings that a session can be asked about: those that are built in, and those
 * that its client's profile declares.
 *
 * @param client whether a real client runs it, and not the model
 * @param ownColumns those that the profile adds to {@link Table#GOBS}
 * @param actions the names of the profile's actions
 */
public record Schema(
    boolean client,
    List<OwnField> ownFields,
    List<OwnSetting> ownSettings,
    List<OwnField> ownColumns,
    List<String> actions) {
  public static final Schema MODEL = new Schema(false, List.of(), List.of(), List.of(), List.of());

  /** Of a real client whose profile declares nothing. It has every built-in field. */
  public static final Schema ANY_CLIENT =
      new Schema(true, List.of(), List.of(), List.of(), List.of());

  /** In the order of a trace's columns. */
  public List<Field> fields() {
    return Stream.<Field>concat(
            Stream.of(BuiltInField.values()).filter(field -> client || !field.clientOnly()),
            ownFields.stream())
        .toList();
  }

  public boolean has(Table table) {
    return client ? !table.modelOnly() : !table.clientOnly();
  }

  public boolean has(Setting setting) {
    return !(setting instanceof OwnSetting own) || ownSettings.contains(own);
  }

  /** With the names of another too, for a comparison of the two. */
  public Schema and(Schema other) {
    return new Schema(
        client || other.client,
        union(ownFields, other.ownFields),
        union(ownSettings, other.ownSettings),
        union(ownColumns, other.ownColumns),
        union(actions, other.actions));
  }

  private static <T> List<T> union(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().toList();
  }
}
