package hafensim.internal.replay.scenario.expr;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.text.Literals;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.sim.view.Column;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Stream;

/**
 * Collects the literal texts of an expression, grouped by what they name, so that misspelt names
 * can be reported. Such a name would make a check pass or fail whatever the client did. A text
 * names a resource, unless it is used as another kind of name.
 */
final class Texts {
  final List<ClassName> classes = new ArrayList<>();
  final List<String> messages = new ArrayList<>();
  private final List<Term> resources = new ArrayList<>();
  private final List<Term> widgets = new ArrayList<>();
  private final Set<String> patterns = new HashSet<>();
  private final Map<Term, Column> columns = new LinkedHashMap<>();

  Term literal(Token token) {
    String text = token.text().replaceAll("^[\"']|[\"']$", "");
    if (token.kind() == Token.Kind.COLOUR || text.matches("#(\\p{XDigit}{6}|\\p{XDigit}{8})")) {
      try {
        return Term.literal(Term.Type.COLOUR, token, new Datum.Colour(Literals.colour(text)));
      } catch (IllegalArgumentException e) {
        throw new Mistake(token.from(), "'" + text + "' is not a colour like #rrggbb or #rrggbbaa");
      }
    }
    Term term = Term.literal(Term.Type.TEXT, token, new Datum.Text(text));
    resources.add(term);
    return term;
  }

  /** Notes that a term reads a column, for the text that may come to stand beside it. */
  void reads(Term term, Column column) {
    columns.put(term, column);
  }

  /** The term follows {@code like}. */
  Wildcard pattern(Term term) {
    if (!(term.literal() instanceof Datum.Text pattern)) {
      throw new Mistake(
          term.from(), "like takes a pattern in quotes, as in \"gfx/terobjs/trees/*\"");
    }
    patterns.add(pattern.text());
    return new Wildcard(pattern.text());
  }

  /** A term as it is meant beside another. Text beside bytes is hex, in either case. */
  Term beside(Term term, Term other) {
    if (other.type() == Term.Type.OWN) {
      resources.removeIf(term::spans);
    } else if (other.type() == Term.Type.TEXT) {
      columns.forEach(
          (reader, column) -> {
            if (other.spans(reader) && reader.type() == Term.Type.TEXT) {
              valueOf(column, term);
            }
          });
    }
    if (other.type() != Term.Type.BYTES || !(term.literal() instanceof Datum.Text hex)) {
      return term;
    }
    if (hex.text().length() % 2 != 0 || !hex.text().matches("\\p{XDigit}*")) {
      throw new Mistake(
          term.from(), "'" + hex.text() + "' is not bytes in hex, two digits each, like \"0a1f\"");
    }
    resources.removeIf(term::spans);
    Datum bytes = new Datum.Text(hex.text().toLowerCase(Locale.ROOT));
    return new Term(Term.Type.BYTES, term.from(), term.to(), frame -> bytes, bytes);
  }

  /** The term is meant as a value of that column. */
  void valueOf(Column column, Term term) {
    boolean ofInterface = column.table().topic() == Topic.INTERFACE;
    boolean ofClass = column.name().equals("class");
    if (!(term.literal() instanceof Datum.Text name) || !(ofInterface || ofClass)) {
      return;
    }
    resources.removeIf(term::spans);
    boolean pattern = patterns.contains(name.text());
    if (ofClass) {
      classes.add(new ClassName(column.table(), name.text(), pattern, term.from()));
    } else if (!pattern && List.of("widget", "parent").contains(column.name())) {
      widgets.add(term);
    } else if (!pattern && column.name().equals("name")) {
      messages.add(name.text());
    }
  }

  /** Takes the names that the session has, and the other words that its tables' cells can hold. */
  void checkResources(SortedSet<String> known, List<String> words) {
    List<String> choices = Stream.concat(known.stream(), words.stream()).toList();
    for (Term term : resources) {
      String name = textOf(term);
      boolean found =
          patterns.contains(name)
              ? choices.stream().anyMatch(new Wildcard(name)::matches)
              : choices.contains(name);
      // An id with no name and a dynamic resource are never among the names.
      if (!found && !name.matches("#[0-9*]+|dyn/.*")) {
        String hint =
            choices.isEmpty()
                ? "it names none"
                : Suggestions.unknown(
                    name.contains("/") || words.isEmpty() ? "resource" : "word", name, choices);
        throw new Mistake(
            term.from(),
            "the session never names " + name + ", so the check says nothing of it: " + hint);
      }
    }
  }

  /** One that the client made goes by the name of one above it. */
  void checkWidgets(SortedSet<String> known) {
    for (Term term : widgets) {
      String top = textOf(term).split("/", -1)[0];
      if (!top.matches("[0-9]+") && !known.contains(top)) {
        throw new Mistake(
            term.from(),
            Suggestions.unknown("widget", top, known)
                + " (`state --table widgets` lists those of a moment)");
      }
    }
  }

  private static String textOf(Term literal) {
    return ((Datum.Text) requireNonNull(literal.literal())).text();
  }
}
