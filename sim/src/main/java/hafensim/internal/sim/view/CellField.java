package hafensim.internal.sim.view;

import java.util.Objects;
import java.util.Set;

/**
 * One value of a single thing, as a column of a trace or a golden.
 *
 * @param name as the user wrote it, such as {@code position(7).x}
 */
public record CellField(String name, RowKey key, Column column) implements Field {
  public Table table() {
    return key.thing().table();
  }

  @Override
  public Type type() {
    return column.type();
  }

  @Override
  public Set<Topic> topics() {
    return table().topics();
  }

  @Override
  public boolean clientOnly() {
    return table().clientOnly() || column.own() != null;
  }

  @Override
  public int release() {
    return Integer.MAX_VALUE;
  }

  @Override
  public Field kin() {
    return Objects.requireNonNullElse(column.kin(), this);
  }

  @Override
  public String toString() {
    return name;
  }
}
