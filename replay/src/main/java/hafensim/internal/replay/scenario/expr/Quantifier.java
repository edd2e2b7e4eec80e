package hafensim.internal.replay.scenario.expr;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.view.Datum;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@code count}, {@code any} or {@code all}, over the rows of a table that match. A row whose
 * {@code where} is absent does not match. {@code all} of no rows is absent, so that it cannot pass.
 */
final class Quantifier implements Term.Reader {
  enum Kind {
    COUNT,
    ANY,
    ALL;

    /** Null if the word is none of them. */
    static @Nullable Kind of(Token word) {
      return Stream.of(values()).filter(kind -> word.is(kind.toString())).findFirst().orElse(null);
    }

    String usage() {
      return this == ALL ? "all(TABLE where MATCH, TEST)" : this + "(TABLE where MATCH)";
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private static final int MOST_ROWS_SHOWN = 5;

  private final Kind kind;
  private final CurrentRow row;
  private final Term.Reader where;
  private final Term.Reader test;

  /** The terms inside it, whose values a failure shows for each row. */
  private final List<Term> shown;

  /** Only {@code all} has a test. */
  Quantifier(
      Kind kind, CurrentRow row, @Nullable Term where, @Nullable Term test, List<Term> shown) {
    this.kind = kind;
    this.row = row;
    this.where = where == null ? frame -> Operators.TRUE : where.as(Term.Type.FLAG, "where");
    this.test = test == null ? frame -> Operators.TRUE : test.as(Term.Type.FLAG, "all");
    this.shown = shown;
  }

  @Override
  public Datum read(Frame frame) {
    if (!frame.view().listsAll(row.table)) {
      return Datum.UNKNOWN;
    }
    long matching = 0;
    Datum doubt = null;
    for (List<Datum> cells : row.list(frame.view())) {
      row.moveTo(cells);
      Datum matches = matches(frame);
      if (matches.equals(Operators.FALSE)) {
        continue;
      }
      Datum answer = matches.equals(Operators.TRUE) ? test.read(frame) : matches;
      if (!(answer instanceof Datum.Flag flag)) {
        // An unknown value might have decided it, so that comes before any other doubt.
        doubt = doubt == null || answer.equals(Datum.UNKNOWN) ? answer : doubt;
      } else if (kind == Kind.ANY || !flag.value()) {
        return answer;
      } else {
        matching++;
      }
    }
    return doubt != null
        ? doubt
        : switch (kind) {
          case COUNT -> new Datum.Count(matching);
          case ANY -> Operators.FALSE;
          case ALL -> matching == 0 ? Datum.ABSENT : Operators.TRUE;
        };
  }

  private Datum matches(Frame frame) {
    Datum value = where.read(frame);
    return value.equals(Datum.ABSENT) ? Operators.FALSE : value;
  }

  /**
   * Names the rows that break {@code all} or leave the answer in doubt, or else those that match.
   *
   * @param spelling gives a term with its value
   */
  List<String> rows(Frame frame, Function<Term, String> spelling) {
    List<List<Datum>> all = row.list(frame.view());
    List<List<Datum>> matching = new ArrayList<>();
    List<List<Datum>> breaking = new ArrayList<>();
    for (List<Datum> cells : all) {
      row.moveTo(cells);
      Datum matches = matches(frame);
      if (!matches.equals(Operators.FALSE)) {
        boolean holds = matches.equals(Operators.TRUE) && test.read(frame).equals(Operators.TRUE);
        (holds ? matching : breaking).add(cells);
      }
    }
    List<List<Datum>> named = breaking.isEmpty() ? matching : breaking;
    List<String> lines = new ArrayList<>();
    for (List<Datum> cells : named.subList(0, Math.min(named.size(), MOST_ROWS_SHOWN))) {
      row.moveTo(cells);
      String values =
          shown.stream()
              .filter(term -> !row.isKey(term))
              .map(spelling)
              .distinct()
              .collect(joining(", "));
      lines.add(row.name() + (values.isEmpty() ? "" : ": " + values));
    }
    if (named.isEmpty()) {
      lines.add("nothing matches, in " + Numbers.count(all.size(), "row") + " of " + row.table);
    } else if (named.size() > MOST_ROWS_SHOWN) {
      lines.add("and " + (named.size() - MOST_ROWS_SHOWN) + " more");
    }
    return lines;
  }
}
