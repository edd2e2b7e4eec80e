package hafensim.internal.sim.input;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The types of the protocol's tagged values. */
public enum Tag {
  INT32(1, 4),
  STRING(2),
  COORD(3),
  UINT8(4, 1),
  UINT16(5, 2),
  COLOUR(6),
  FLOAT_COLOUR(7),
  LIST(8),
  INT8(9, 1),
  INT16(10, 2),
  NIL(12),
  UNIQUE_ID(13, 8),
  BYTES(14),
  FLOAT32(15, 4),
  FLOAT64(16, 8),
  COORD32(18),
  COORD64(19),
  FLOAT8(21, 1),
  FLOAT16(22, 2),
  SNORM8(23, 1),
  UNORM8(24, 1),
  MNORM8(25, 1),
  SNORM16(26, 2),
  UNORM16(27, 2),
  MNORM16(28, 2),
  SNORM32(29, 4),
  UNORM32(30, 4),
  MNORM32(31, 4),
  MAP(32),
  INT64(33, 8),
  RESOURCE(34),
  RESOURCE_ID(35, 2);

  private static final List<Tag> ALL = List.of(values());

  private final int code;
  private final int width;

  Tag(int code) {
    this(code, 0);
  }

  Tag(int code, int width) {
    this.code = code;
    this.width = width;
  }

  public static @Nullable Tag of(int code) {
    for (Tag tag : ALL) {
      if (tag.code == code) {
        return tag;
      }
    }
    return null;
  }

  /** Its number on the wire. */
  public int code() {
    return code;
  }

  /** The bytes that a number of this type takes; 0 if it is not a number. */
  public int width() {
    return width;
  }

  public boolean signed() {
    return switch (this) {
      case INT8, INT16, INT32, INT64, SNORM8, SNORM16, SNORM32 -> true;
      default -> false;
    };
  }

  /** The parts of a type that has a fixed shape, else none. */
  public List<Tag> parts() {
    return switch (this) {
      case COORD -> List.of(INT32, INT32);
      case COORD32 -> List.of(FLOAT32, FLOAT32);
      case COORD64 -> List.of(FLOAT64, FLOAT64);
      case COLOUR -> List.of(UINT8, UINT8, UINT8, UINT8);
      case FLOAT_COLOUR -> List.of(FLOAT32, FLOAT32, FLOAT32, FLOAT32);
      case RESOURCE -> List.of(STRING, UINT16);
      default -> List.of();
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
