package hafensim.internal.recorder.log.hlog;

import com.google.protobuf.ByteString;
import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.recorder.wire.Cursor;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import java.util.ArrayList;
import java.util.List;

/** Tagged values, to and from Protobuf. */
final class ValueCodec {
  private ValueCodec() {}

  static Proto.Values encode(List<Value> values) {
    Proto.Values.Builder out = Proto.Values.newBuilder();
    for (Value value : values) {
      out.addValues(encode(value));
    }
    return out.build();
  }

  static Proto.Value encode(Value value) {
    Proto.Value.Builder out = Proto.Value.newBuilder().setTag(value.tag().code());
    if (value instanceof Value.Scalar number) {
      switch (number.tag()) {
        case FLOAT32 -> out.setFloat32(Float.intBitsToFloat((int) number.bits()));
        case FLOAT64 -> out.setFloat64(number.asDouble());
        default -> out.setInteger(number.bits());
      }
    } else if (value instanceof Value.Text text) {
      out.setText(text.text());
    } else if (value instanceof Value.Raw raw) {
      out.setRaw(ByteString.copyFrom(raw.bytes().toArray()));
    } else if (value instanceof Value.Group group && group.tag() != Tag.NIL) {
      out.setItems(encode(group.items()));
    }
    return out.build();
  }

  static List<Value> decode(List<Proto.Value> values) throws Malformed {
    return decode(values, 1);
  }

  static Value decode(Proto.Value value) throws Malformed {
    return decode(value, 1);
  }

  private static List<Value> decode(List<Proto.Value> values, int depth) throws Malformed {
    List<Value> decoded = new ArrayList<>();
    for (Proto.Value value : values) {
      decoded.add(decode(value, depth));
    }
    return List.copyOf(decoded);
  }

  private static Value decode(Proto.Value value, int depth) throws Malformed {
    Tag tag = Tag.of(value.getTag());
    if (tag == null) {
      throw new Malformed("it has a value with the unknown tag " + value.getTag());
    }
    return switch (tag) {
      case FLOAT32 -> Value.Scalar.of(value.getFloat32());
      case FLOAT64 -> Value.Scalar.of(value.getFloat64());
      case STRING -> new Value.Text(value.getText());
      case BYTES -> new Value.Raw(Bytes.wrap(value.getRaw().toByteArray()));
      default ->
          tag.width() > 0 ? new Value.Scalar(tag, value.getInteger()) : group(tag, value, depth);
    };
  }

  private static Value group(Tag tag, Proto.Value value, int depth) throws Malformed {
    if (depth > Cursor.MAX_NESTING) {
      throw new Malformed("its lists nest deeper than the limit of " + Cursor.MAX_NESTING);
    }
    List<Value> items = decode(value.getItems().getValuesList(), depth + 1);
    List<Tag> tags = new ArrayList<>();
    for (Value item : items) {
      tags.add(item.tag());
    }
    if (tag != Tag.LIST && tag != Tag.MAP && !tags.equals(tag.parts())) {
      throw new Malformed("it has a " + tag + " with the wrong parts");
    }
    return new Value.Group(tag, items);
  }
}
