package hafensim.internal.replay.scenario.expr;

import hafensim.internal.recorder.text.CellNames;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Column;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.RowKey;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Thing;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the parts of an expression that read a table: a single row such as {@code gob(7)}, and a
 * column of the current row.
 */
final class Things {
  final Set<Table> tables = EnumSet.noneOf(Table.class);
  final Set<Long> gobs = new TreeSet<>();
  final Set<Expression.OverlayId> overlays = new LinkedHashSet<>();
  final Set<OwnField> ownColumns = new LinkedHashSet<>();

  /** The bare {@code my.} names over the objects, each of which is a column or else a field. */
  final Set<OwnField> ownNames = new LinkedHashSet<>();

  /** The columns whose values it uses, and does not merely ask to be present or absent. */
  final Map<Term, Presence> used = new LinkedHashMap<>();

  private final Set<Field> fields;
  private final Texts texts;
  private final Map<RowKey, Presence> rowsFound = new HashMap<>();
  private final Map<Column, Presence> valuesFound = new HashMap<>();

  /** Null outside {@code count}, {@code all} and {@code any}. */
  @Nullable CurrentRow row;

  /** Adds to the fields those that stand for the tables that are read. */
  Things(Set<Field> fields, Texts texts) {
    this.fields = fields;
    this.texts = texts;
  }

  /** Bare words are that table's columns, until {@link #row} is cleared. */
  CurrentRow enter(Table table) {
    tables.add(table);
    Optional.ofNullable(table.kin(-1)).ifPresent(fields::add);
    if (table == Table.PARTICLES) {
      fields.add(BuiltInField.SNOW_FLAKES);
    }
    row = new CurrentRow(table);
    return row;
  }

  /** Null unless the word is a column of the current row. */
  @Nullable Term bare(Token word) {
    Column column = row == null ? null : Column.named(row.table, word.text());
    if (row == null || column == null) {
      return null;
    }
    Optional.ofNullable(column.kin()).ifPresent(fields::add);
    Optional.ofNullable(column.own()).ifPresent(ownNames::add);
    Presence presence = valuesFound.computeIfAbsent(column, key -> new Presence());
    Term term = row.term(word, column, presence);
    texts.reads(term, column);
    used.put(term, presence);
    return term;
  }

  /** Whether the term can stand for an object's id. */
  boolean isId(Term term) {
    Datum value = keyValue(term);
    return value instanceof Datum.Count || RowKey.PLAYER.equals(value);
  }

  /** What is written out; for a bare column, any value of its type. Null for any other term. */
  private @Nullable Datum keyValue(Term term) {
    Column column = row == null ? null : row.columnOf(term);
    if (column == null) {
      return term.literal();
    }
    return column.type() == Field.Type.COUNT
        ? new Datum.Count(0)
        : column.type() == Field.Type.TEXT ? new Datum.Text("") : null;
  }

  /**
   * Such as {@code overlay(7, 1)}, which ends at {@code to}, with the column that follows, if any.
   */
  Term thing(Thing thing, Token name, List<Term> arguments, @Nullable Token column, int to) {
    List<Datum> values = arguments.stream().map(this::keyValue).filter(Objects::nonNull).toList();
    if (values.size() < arguments.size() || !thing.takes(values)) {
      throw new Mistake(name.from(), thing.advice());
    }
    Table table = thing.table();
    tables.add(table);
    for (int i = 0; i < arguments.size(); i++) {
      texts.valueOf(new Column(table, table.columns().get(i)), arguments.get(i));
    }
    Lookup lookup = lookup(new RowKey(thing, values), arguments);
    Column chosen = column == null ? null : column(table, column);
    boolean flake = thing == Thing.PARTICLE && values.get(0).equals(new Datum.Text("flake"));
    Optional.ofNullable(
            flake ? BuiltInField.SNOW_FLAKES : chosen == null ? table.kin(-1) : chosen.kin())
        .ifPresent(fields::add);
    Term term =
        new Term(
            chosen == null ? Term.Type.THING : Term.Type.of(chosen),
            name.from(),
            to,
            frame -> lookup.read(frame, chosen));
    if (chosen != null) {
      Optional.ofNullable(chosen.own()).ifPresent(ownColumns::add);
      texts.reads(term, chosen);
      used.put(term, lookup.presence());
    }
    return term;
  }

  private Lookup lookup(RowKey key, List<Term> arguments) {
    Long gob = arguments.get(0).literal() == null ? null : key.gob();
    if (gob != null) {
      gobs.add(gob);
    }
    if (arguments.stream().anyMatch(each -> each.literal() == null)) {
      return new Lookup(key.thing(), arguments, new Presence());
    } else if (gob != null && (key.thing() == Thing.OVERLAY || key.thing() == Thing.UNSHOWN)) {
      overlays.add(new Expression.OverlayId(gob, ((Datum.Count) key.values().get(1)).value()));
    }
    return new Lookup(
        key.thing(), arguments, rowsFound.computeIfAbsent(key, same -> new Presence()));
  }

  private static Column column(Table table, Token name) {
    try {
      return CellNames.column(table, name.text());
    } catch (BadInput e) {
      throw new Mistake(name.from(), String.valueOf(e.getMessage()));
    }
  }
}
