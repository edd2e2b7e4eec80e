package hafensim.internal.replay.scenario.expr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code count}, {@code all}, {@code any} and {@code like}, over tables that are made up here. */
class QuantifierTest {
  private static final OwnField HIDDEN = new OwnField("my.hidden");
  private static final Datum YES = new Datum.Flag(true);
  private static final Datum NO = new Datum.Flag(false);

  /** An object with no resource has the empty name. */
  private record Gob(String resource, Datum hidden) {}

  private static final List<Gob> SCENE =
      List.of(
          new Gob("gfx/trees/oak", YES),
          new Gob("gfx/trees/pine", NO),
          new Gob("gfx/kiln", NO),
          new Gob("", Datum.ABSENT));

  /** The objects have the ids 0, 1 and so on, and only the first has a part. */
  private record Scene(List<Gob> gobs, boolean whole) implements View {
    @Override
    public Datum read(Field field) {
      return !whole
          ? Datum.UNKNOWN
          : field.toString().equals("my.wanted") ? YES : new Datum.Count(gobs.size());
    }

    @Override
    public Schema schema() {
      return new Schema(
          true, List.of(new OwnField("my.wanted")), List.of(), List.of(HIDDEN), List.of());
    }

    @Override
    public List<List<Datum>> objects(List<OwnField> columns, SortedSet<Long> ids) {
      List<List<Datum>> rows = new ArrayList<>();
      for (Gob gob : gobs) {
        List<Datum> row =
            new ArrayList<>(Collections.nCopies(Table.GOBS.columns().size(), Datum.ABSENT));
        row.set(0, new Datum.Count(rows.size()));
        row.set(1, gob.resource().isEmpty() ? Datum.ABSENT : new Datum.Text(gob.resource()));
        columns.forEach(column -> row.add(gob.hidden()));
        rows.add(row);
      }
      return rows.stream()
          .filter(row -> ids == null || ids.contains(((Datum.Count) row.get(0)).value()))
          .toList();
    }

    @Override
    public List<List<Datum>> rows(Table table) {
      return table == Table.GOBS
          ? objects(List.of(), null)
          : table == Table.PARTS
              ? List.of(List.of(new Datum.Count(0), new Datum.Text("a.Box"), new Datum.Count(2)))
              : List.of();
    }

    @Override
    public List<List<Datum>> rows(Table table, long gob) {
      return rows(table).stream().filter(row -> row.get(0).equals(new Datum.Count(gob))).toList();
    }
  }

  private static Frame frame(List<Gob> gobs, boolean whole) {
    return new Frame(1, 1, Frame.UNKNOWN, List.of(), new Scene(gobs, whole), Input.Player.NONE);
  }

  private static Truth test(String text, List<Gob> gobs) {
    return new Expression(text).test(frame(gobs, true));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "count(gobs) == 4 and count(gobs where resource like \"gfx/trees/*\") == 2; TRUE",
        "count(gobs where resource not like \"*/trees/*\") == 1; TRUE",
        "all(gobs where resource like \"*/trees/*\", my.hidden); FALSE",
        "all(gobs where resource == gfx/trees/oak, my.hidden == my.wanted); TRUE",
        "all(gobs where gob > 0, not my.hidden); ABSENT",
        "all(gobs where gob > 9, my.hidden); ABSENT",
        "not all(overlays, shown); ABSENT",
        "any(overlays); FALSE",
        "any(gobs where 0 / 0 > gob); NAN",
        "count(gobs where present(part(gob, \"a.Box\"))) == 1; TRUE",
        "all(parts where class like \"a.*\", nodes == 2 and gob(gob).my.hidden); TRUE",
        "any(gobs where present(gob(overlays))); FALSE",
      })
  void means(String text, Truth expected) {
    assertThat(test(text, SCENE)).isEqualTo(expected);
    assertThat(new Expression(text).test(frame(SCENE, false))).isEqualTo(Truth.UNKNOWN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "any(gob where x > 1); 4; did you mean gobs?",
        "count(gobz) > 1; 6; did you mean gobs?",
        "any(gobs where resorce == a/b); 15; did you mean resource?",
        "all(gobs where virtual); 22; write all(TABLE where MATCH, TEST)",
        "any(gobs, virtual); 8; write any(TABLE where MATCH)",
        "all(gobs, x); 10; all needs true or false",
        "all(gobs, x == prev(x)); 15; put prev around",
        "all(gobs, any(parts)); 10; cannot hold one another",
        "any(gobs where resource like resource); 29; like takes a pattern",
        "any(gobs where present(part(x, \"a.B\"))); 23; write part(GOB",
        "any(gobs) and virtual; 14; unknown field",
      })
  void refuses(String text, int offset, String why) {
    assertThatExceptionOfType(Mistake.class)
        .isThrownBy(() -> new Expression(text))
        .withMessageContaining(why)
        .matches(e -> e.offset() == offset, "is at " + offset);
  }

  @Test
  void aFailureNamesTheRowsThatBreakIt() {
    String trees = "all(gobs where resource like \"*/trees/*\", my.hidden)";
    assertThat(new Expression(trees).terms(frame(SCENE, true)))
        .containsExactly(
            trees + " = false", "  gob 1: resource = gfx/trees/pine, my.hidden = false");
    assertThat(new Expression(trees).terms(frame(SCENE.subList(2, 4), true)))
        .containsExactly(trees + " = absent", "  nothing matches, in 2 rows of gobs");
    assertThat(
            new Expression("count(gobs where gob > 1) == 0")
                .terms(frame(Collections.nCopies(9, SCENE.get(0)), true)))
        .containsExactly(
            "count(gobs where gob > 1) = 7",
            "  gob 2",
            "  gob 3",
            "  gob 4",
            "  gob 5",
            "  gob 6",
            "  and 2 more");
  }

  @Test
  void whatCouldNeverMatchIsNoticed() {
    SortedSet<String> names = new TreeSet<>(Set.of("gfx/trees/oak"));
    new Expression(
            "any(gobs where resource like \"*/trees/*\") or any(parts where class == \"a.B\")")
        .checkResourceNames(names);
    assertThatThrownBy(
            () ->
                new Expression("any(gobs where resource like \"*/tree/*\")")
                    .checkResourceNames(names))
        .hasMessageContaining("never names */tree/*");
    assertThatThrownBy(
            () ->
                new Expression("any(gobs where my.hiden)")
                    .requireIn(frame(SCENE, true).view().schema()))
        .hasMessageContaining("did you mean my.hidden?");
    Expression empty = new Expression("any(gobs where gob == 3 and my.hidden)");
    assertThat(empty.test(frame(SCENE, true))).isEqualTo(Truth.FALSE);
    assertThat(empty.columnsNeverFound()).containsExactly("my.hidden");
  }

  @Provide
  Arbitrary<List<Gob>> scenes() {
    return Combinators.combine(
            Arbitraries.of("a/tree", "a/kiln", ""),
            Arbitraries.of(YES, NO, Datum.ABSENT, Datum.UNKNOWN))
        .as(Gob::new)
        .list()
        .ofMaxSize(5);
  }

  /** An expression with a term for each object is the reference. */
  @Property(seed = "1", tries = 500)
  void allIsAndOverTheRowsThatMatchAndAnyIsOr(@ForAll("scenes") List<Gob> gobs) {
    List<String> trees =
        IntStream.range(0, gobs.size())
            .filter(id -> gobs.get(id).resource().equals("a/tree"))
            .mapToObj(id -> "gob(" + id + ").my.hidden")
            .toList();
    assertThat(test("count(gobs where resource == a/tree) == " + trees.size(), gobs))
        .isEqualTo(Truth.TRUE);
    assertThat(test("all(gobs where resource == a/tree, my.hidden)", gobs))
        .isEqualTo(trees.isEmpty() ? Truth.ABSENT : test(String.join(" and ", trees), gobs));
    Truth some = trees.isEmpty() ? Truth.FALSE : test(String.join(" or ", trees), gobs);
    assertThat(test("any(gobs where present(resource) and resource == a/tree and my.hidden)", gobs))
        .isEqualTo(some == Truth.ABSENT ? Truth.FALSE : some);
  }

  @Property(seed = "1", tries = 2000)
  void likeAgreesWithARegularExpression(
      @ForAll @Chars({'a', 'b', '*'}) @StringLength(max = 6) String pattern,
      @ForAll @Chars({'a', 'b'}) @StringLength(max = 6) String text) {
    assertThat(new Wildcard(pattern).matches(text))
        .isEqualTo(text.matches(pattern.replace("*", ".*")));
  }

  @Provide
  Arbitrary<String> soups() {
    Arbitrary<String> words =
        Arbitraries.of(
            "where",
            "like",
            "not",
            "and",
            "==",
            ",",
            "(",
            ")",
            "gob",
            "resource",
            "my.hidden",
            "\"*\"",
            "1",
            "any",
            "gobs",
            "part",
            ".",
            "player");
    return Combinators.combine(
            Arbitraries.of("all(", "any(", "count(", "all(gobs", "any(gobs where"),
            words.list().ofMaxSize(5),
            Arbitraries.of("", ")"))
        .as((start, rest, end) -> start + " " + String.join(" ", rest) + end);
  }

  @Property(seed = "1", tries = 3000)
  void anyWordsAreAnExpressionOrAMistakeWithAPlace(@ForAll("soups") String text) {
    try {
      assertThat(new Expression(text).terms(frame(SCENE, true))).isNotEmpty();
    } catch (Mistake e) {
      assertThat(e.offset()).isBetween(0, text.length());
    } catch (BadInput e) {
      assertThat(e).hasMessageContaining("the client gives");
    }
  }
}
