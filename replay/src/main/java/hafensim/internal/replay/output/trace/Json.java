package hafensim.internal.replay.output.trace;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.view.Datum;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Function;

/** Writes JSON Lines, with values spelled as in a CSV trace. */
public final class Json {
  /** Writes the members of one object. */
  public interface Members {
    void write(Json json) throws IOException;
  }

  private final JsonGenerator out;

  public Json(Writer writer) {
    JsonFactory factory =
        new JsonFactoryBuilder()
            .rootValueSeparator((SerializableString) null)
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();
    try {
      out = factory.createGenerator(writer).setHighestNonEscapedChar(126);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void line(Members members) {
    try {
      object(members);
      out.writeRaw('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** One array, with a line for each object. */
  public <T> void array(List<T> items, Function<T, Members> each) {
    try {
      out.writeRaw('[');
      for (int i = 0; i < items.size(); i++) {
        out.writeRaw(i == 0 ? "\n" : ",\n");
        object(each.apply(items.get(i)));
      }
      out.writeRaw(items.isEmpty() ? "]\n" : "\n]\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void flush() {
    try {
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void object(Members members) throws IOException {
    out.writeStartObject();
    members.write(this);
    out.writeEndObject();
  }

  public Json object(String name, Members members) throws IOException {
    out.writeFieldName(name);
    object(members);
    return this;
  }

  public <T> Json objects(String name, List<T> items, Function<T, Members> each)
      throws IOException {
    out.writeArrayFieldStart(name);
    for (T item : items) {
      object(each.apply(item));
    }
    out.writeEndArray();
    return this;
  }

  public Json put(String name, String text) throws IOException {
    out.writeStringField(name, text);
    return this;
  }

  public Json put(String name, long count) throws IOException {
    out.writeNumberField(name, count);
    return this;
  }

  public Json put(String name, boolean flag) throws IOException {
    out.writeBooleanField(name, flag);
    return this;
  }

  public Json put(String name, double number) throws IOException {
    return put(name, new Datum.Real(number));
  }

  public Json put(String name, List<Integer> counts) throws IOException {
    out.writeFieldName(name);
    out.writeArray(counts.stream().mapToInt(Integer::intValue).toArray(), 0, counts.size());
    return this;
  }

  public Json put(String name, Datum datum) throws IOException {
    if (datum instanceof Datum.Values values) {
      return objects(name, values.values(), Json::tagged);
    }
    out.writeFieldName(name);
    if (datum instanceof Datum.Absent) {
      out.writeNull();
    } else if (datum instanceof Datum.Names names) {
      out.writeArray(names.names().toArray(new String[0]), 0, names.names().size());
    } else if (datum instanceof Datum.Text text) {
      out.writeString(text.text());
    } else if (datum instanceof Datum.Colour
        || (datum instanceof Datum.Real real && !Double.isFinite(real.value()))) {
      // JSON has no NaN or Infinity.
      out.writeString(Cells.text(datum));
    } else {
      out.writeRawValue(Cells.text(datum));
    }
    return this;
  }

  /** A value with its wire type: {@code {"uint8": 5}}. */
  static Members tagged(Value value) {
    String type = value.tag().toString();
    return json -> {
      if (value instanceof Value.Scalar number) {
        json.put(
            type,
            number.whole() ? new Datum.Count(number.bits()) : new Datum.Real(number.asDouble()));
      } else if (value instanceof Value.Text text) {
        json.put(type, text.text());
      } else if (value instanceof Value.Raw raw) {
        json.put(type, raw.bytes().toString());
      } else if (value instanceof Value.Group group) {
        json.put(type, group.tag() == Tag.NIL ? Datum.ABSENT : new Datum.Values(group.items()));
      }
    };
  }
}
