package hafensim.internal.replay.scenario.expr;

import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Table;
import java.util.ArrayList;
import java.util.List;

/**
 * Compiles an expression by recursive descent.
 *
 * <pre>
 * or       and ("or" and)...
 * and      not ("and" not)...
 * not      "not" not | sum [("==" | "&lt;" | ... | ["not"] ("in" | "like")) sum]
 * sum      product (("+" | "-") product)...
 * product  atom (("*" | "/" | "%") atom)...
 * atom     "-" atom | "(" or ")" | literal | field | name "(" or ("," or)... ")" ["." column]
 *          | ("count" | "any" | "all") "(" table ["where" or] ["," or] ")"
 * </pre>
 */
final class Parser {
  /** This also bounds how deep the parser and the compiled terms can nest. */
  static final int MAX_TOKENS = 400;

  private static final String[] COMPARISONS = {"==", "!=", "<", "<=", ">", ">="};

  private final List<Token> tokens;
  private final Symbols symbols;
  private int next;
  private int prevDepth;
  private int deepestPrev;

  Parser(String source, Symbols symbols) {
    this.tokens = Token.split(source);
    this.symbols = symbols;
    if (tokens.size() > MAX_TOKENS) {
      throw new Mistake(
          0, "the expression has more than the limit of " + MAX_TOKENS + " words; split the check");
    }
  }

  Term whole() {
    Term term = or();
    if (peek().kind() != Token.Kind.END) {
      String hint =
          peek().is(COMPARISONS)
              ? "; join comparisons with and"
              : peek().is(",") ? "; a decimal mark is a point" : "";
      throw new Mistake(
          peek().from(),
          "expected an operator or the end, and found '" + peek().text() + "'" + hint);
    }
    return term;
  }

  /** How many frames back it looks. */
  int framesBack() {
    return deepestPrev;
  }

  private Term or() {
    Term term = and();
    while (take("or", "||")) {
      term = Operators.junction(true, term, and());
    }
    return term;
  }

  private Term and() {
    Term term = not();
    while (take("and", "&&")) {
      term = Operators.junction(false, term, not());
    }
    return term;
  }

  private Term not() {
    int from = peek().from();
    if (take("not", "!")) {
      return Operators.not(from, not());
    }
    Term left = sum();
    if (take(COMPARISONS)) {
      String sign = previous().text();
      Term right = sum();
      return Operators.comparison(
          sign, symbols.texts.beside(left, right), symbols.texts.beside(right, left));
    } else if (take("in")) {
      return Operators.membership(left, sum());
    } else if (take("like")) {
      return like(left);
    } else if (take("not")) {
      if (take("like")) {
        return Operators.not(from, like(left));
      }
      expect("in");
      return Operators.not(from, Operators.membership(left, sum()));
    }
    return left;
  }

  private Term like(Term text) {
    Term pattern = sum();
    Term term = Operators.like(text, pattern, symbols.texts.pattern(pattern));
    symbols.texts.beside(pattern, text);
    return term;
  }

  private Term sum() {
    int reads = symbols.shown.size();
    Term first = product();
    Term term = first;
    while (take("+", "-")) {
      term = Operators.arithmetic(previous().text(), term, product());
    }
    return shownIfNew(term, first, reads);
  }

  private Term product() {
    int reads = symbols.shown.size();
    Term first = atom();
    Term term = first;
    while (take("*", "/", "%")) {
      term = Operators.arithmetic(previous().text(), term, atom());
    }
    return shownIfNew(term, first, reads);
  }

  /** A failure shows what an operator made of something that was read, and no sum of constants. */
  private Term shownIfNew(Term term, Term first, int shownBefore) {
    return term.to() == first.to() || symbols.shown.size() == shownBefore
        ? term
        : symbols.show(term);
  }

  private Term atom() {
    Token token = peek();
    if (take("-")) {
      return negative(token, atom());
    } else if (take("(")) {
      Term inner = or();
      expect(")");
      return new Term(inner.type(), token.from(), previous().to(), inner.reader(), inner.literal());
    }
    next++;
    return switch (token.kind()) {
      case NUMBER -> Symbols.number(token);
      case COLOUR, TEXT -> symbols.texts.literal(token);
      case WORD -> take("(") ? call(token) : symbols.word(token);
      case SIGN ->
          throw new Mistake(token.from(), "expected a value, and found '" + token.text() + "'");
      case END -> throw new Mistake(token.from(), "the expression ends where a value should be");
    };
  }

  private static Term negative(Token sign, Term operand) {
    Term.Reader reader =
        Operators.map(
            operand.as(Term.Type.NUMBER, "-"), value -> new Datum.Real(-Datum.number(value)));
    Datum literal =
        operand.literal() instanceof Datum.Count count ? new Datum.Count(-count.value()) : null;
    return new Term(Term.Type.NUMBER, sign.from(), operand.to(), reader, literal);
  }

  private Term call(Token name) {
    Quantifier.Kind kind = Quantifier.Kind.of(name);
    if (kind != null && (kind != Quantifier.Kind.COUNT || startsAtTable())) {
      return quantifier(name, kind);
    }
    int back = name.is("prev", "travelled") ? 1 : 0;
    if (back > 0 && symbols.things.row != null) {
      throw new Mistake(
          name.from(), "a row has no frame before; put prev around the whole count, all or any");
    }
    prevDepth += back;
    deepestPrev = Math.max(deepestPrev, prevDepth);
    List<Term> arguments = new ArrayList<>();
    do {
      arguments.add(or());
    } while (take(","));
    expect(")");
    prevDepth -= back;
    Token column = null;
    if (take(".")) {
      column = peek();
      next += column.kind() == Token.Kind.END ? 0 : 1;
    }
    return symbols.call(name, arguments, column, previous().to());
  }

  /** {@code count} also takes a list. */
  private boolean startsAtTable() {
    return peek().kind() == Token.Kind.WORD
        && !tokens.get(next + 1).is("(")
        && (tokens.get(next + 1).is("where") || !peek().text().contains("."));
  }

  private Term quantifier(Token name, Quantifier.Kind kind) {
    if (symbols.things.row != null) {
      throw new Mistake(
          name.from(),
          "count, all and any cannot hold one another; ask for one row, as in present(part(gob,"
              + " \"CLASS\"))");
    }
    CurrentRow row = symbols.things.enter(table(kind));
    int shownBefore = symbols.shown.size();
    int first = next;
    Term where = take("where") ? or() : null;
    if (row.table.ofObjects()) {
      noteIds(tokens.subList(first, next));
    }
    Term test = kind == Quantifier.Kind.ALL && take(",") ? or() : null;
    if ((kind == Quantifier.Kind.ALL && test == null) || !take(")")) {
      throw new Mistake(peek().from(), "write " + kind.usage());
    }
    symbols.things.row = null;
    List<Term> inside = symbols.shown.subList(shownBefore, symbols.shown.size());
    Quantifier quantifier = new Quantifier(kind, row, where, test, List.copyOf(inside));
    inside.clear();
    Term term =
        new Term(
            kind == Quantifier.Kind.COUNT ? Term.Type.NUMBER : Term.Type.FLAG,
            name.from(),
            previous().to(),
            quantifier);
    symbols.quantifiers.put(term, quantifier);
    return symbols.show(term);
  }

  /** {@code gob == 7} names an object as {@code gob(7)} does, so a mistyped id is refused too. */
  private void noteIds(List<Token> match) {
    for (int i = 2; i < match.size(); i++) {
      boolean endsThere = i + 1 == match.size() || match.get(i + 1).kind() == Token.Kind.WORD;
      if (match.get(i - 2).is("gob")
          && match.get(i - 1).is("==")
          && match.get(i).text().matches("[0-9]{1,10}")
          && endsThere) {
        symbols.things.gobs.add(Long.parseLong(match.get(i).text()));
      }
    }
  }

  private Table table(Quantifier.Kind kind) {
    for (Table table : Table.values()) {
      if (take(table.toString())) {
        return table;
      }
    }
    throw new Mistake(
        peek().from(),
        peek().kind() == Token.Kind.WORD && !peek().text().contains(".")
            ? Suggestions.unknown("table", peek().text(), List.of(Table.values()))
            : "write " + kind.usage());
  }

  private Token peek() {
    return tokens.get(next);
  }

  private Token previous() {
    return tokens.get(next - 1);
  }

  private boolean take(String... spellings) {
    boolean found = peek().is(spellings);
    next += found ? 1 : 0;
    return found;
  }

  private void expect(String spelling) {
    if (!take(spelling)) {
      throw new Mistake(peek().from(), "expected '" + spelling + "' here");
    }
  }
}
