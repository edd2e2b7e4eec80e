package hafensim.internal.replay.scenario.expr;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.sim.view.Column;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import org.jspecify.annotations.Nullable;

/**
 * A compiled part of an expression. Any term may be absent or unknown. A condition that depends on
 * NaN evaluates to NaN.
 *
 * @param from where it starts in the text
 * @param literal its value, if it is written out
 */
record Term(Type type, int from, int to, Reader reader, @Nullable Datum literal) {
  interface Reader {
    Datum read(Frame frame);
  }

  enum Type {
    NUMBER("a number"),
    FLAG("true or false"),
    COLOUR("a colour"),
    TEXT("text"),
    BYTES("bytes"),
    LIST("a list"),
    THING("a row of a table"),
    /** Which type it has shows only when it is read. */
    OWN("a client's own value");

    private final String phrase;

    Type(String phrase) {
      this.phrase = phrase;
    }

    static Type of(Field.Type type) {
      return switch (type) {
        case NUMBER, COUNT, ESTIMATE -> NUMBER;
        case FLAG -> FLAG;
        case COLOUR -> COLOUR;
        case TEXT -> TEXT;
        case LIST -> LIST;
        case VALUES -> THING;
        case OWN -> OWN;
      };
    }

    static Type of(Column column) {
      return column.name().equals("bytes") ? BYTES : of(column.type());
    }

    /** Of a client's own value that is there. */
    static Type of(Datum value) {
      return Datum.numeric(value)
          ? NUMBER
          : value instanceof Datum.Flag ? FLAG : value instanceof Datum.Colour ? COLOUR : TEXT;
    }

    @Override
    public String toString() {
      return phrase;
    }
  }

  Term(Type type, int from, int to, Reader reader) {
    this(type, from, to, reader, null);
  }

  static Term literal(Type type, Token token, Datum value) {
    return new Term(type, token.from(), token.to(), frame -> value, value);
  }

  /** Whether the other stands within its text. */
  boolean spans(Term other) {
    return other.from >= from && other.to <= to;
  }

  /** Its reader, if it is of the type that its user needs. */
  Reader as(Type wanted, String user) {
    if (type == Type.OWN && wanted != Type.LIST && wanted != Type.BYTES && wanted != Type.THING) {
      return Operators.map(
          reader,
          value -> {
            if (Type.of(value) != wanted) {
              throw new Mistake(
                  from, user + " needs " + wanted + ", and the client gives " + Cells.shown(value));
            }
            return value;
          });
    } else if (type != wanted) {
      String hint =
          wanted == Type.FLAG
              ? "; compare it with something, or ask present(...)"
              : type == Type.FLAG ? "; join comparisons with and" : "";
      throw new Mistake(from, user + " needs " + wanted + ", and this is " + type + hint);
    }
    return reader;
  }
}
