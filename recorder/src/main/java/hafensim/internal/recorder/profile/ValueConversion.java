package hafensim.internal.recorder.profile;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.text.Literals;
import hafensim.internal.sim.view.Datum;
import java.awt.Color;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.jspecify.annotations.Nullable;

/**
 * Converts a client's values to ours, and back. Text has methods of its own, since it must never
 * reach a log.
 */
final class ValueConversion {
  private static final String FLOAT_COLOUR = "haven.FColor";
  private static final List<Class<?>> WHOLE =
      List.of(Long.class, Integer.class, Short.class, Byte.class);

  private ValueConversion() {}

  /** Whether something of that declared type may be a value. */
  static boolean mayBe(Class<?> declared) {
    Class<?> type = ClassUtils.primitiveToWrapper(declared);
    return Stream.of(Number.class, Boolean.class, Color.class, Enum.class)
            .anyMatch(kind -> kind.isAssignableFrom(type) || type.isAssignableFrom(kind))
        || type.getName().equals(FLOAT_COLOUR)
        || (type.isInterface() && type.getClassLoader() != null);
  }

  /** Whether something of that declared type may be text. */
  static boolean mayBeText(Class<?> declared) {
    return declared.isAssignableFrom(String.class)
        || CharSequence.class.isAssignableFrom(declared)
        || ClassUtils.primitiveToWrapper(declared) == Character.class;
  }

  static boolean isText(Object value) {
    return value instanceof CharSequence || value instanceof Character;
  }

  /** Null if it is not a value, or is text. */
  static @Nullable Datum datum(@Nullable Object value) {
    if (value == null) {
      return Datum.ABSENT;
    } else if (value instanceof Number number) {
      return WHOLE.contains(number.getClass())
          ? new Datum.Count(number.longValue())
          : new Datum.Real(number.doubleValue());
    } else if (value instanceof Boolean flag) {
      return new Datum.Flag(flag);
    } else if (value instanceof Color colour) {
      return new Datum.Colour(Integer.rotateLeft(colour.getRGB(), 8));
    } else if (value instanceof Enum<?> constant) {
      return Literals.isConstant(constant.name()) ? new Datum.Text(constant.name()) : null;
    } else if (Peek.is(value, FLOAT_COLOUR)) {
      float[] channels = new float[4];
      for (int i = 0; i < channels.length; i++) {
        channels[i] = Peek.number(value, "rgba".substring(i, i + 1)).floatValue();
      }
      return Datum.Colour.of(channels);
    }
    return null;
  }

  /** The value of that type; null if it has none such. {@code Object} takes any but a constant. */
  static @Nullable Object of(Datum datum, Class<?> declared) {
    Class<?> type = ClassUtils.primitiveToWrapper(declared);
    if (type.isEnum()) {
      return Stream.of(type.getEnumConstants())
          .filter(constant -> names(datum, ((Enum<?>) constant).name()))
          .findFirst()
          .orElse(null);
    } else if (type == String.class) {
      return datum instanceof Datum.Text word ? word.text() : null;
    } else if (datum instanceof Datum.Count count) {
      return convert(count.value(), type);
    } else if (datum instanceof Datum.Real real) {
      return convert(real.value(), type);
    } else if (datum instanceof Datum.Colour colour) {
      return colour(new Color(Integer.rotateRight(colour.rgba(), 8), true), type);
    }
    Boolean flag =
        datum instanceof Datum.Text word
            ? Literals.flag(word.text())
            : datum instanceof Datum.Flag given ? Boolean.valueOf(given.value()) : null;
    return type.isInstance(flag) ? flag : null;
  }

  /** A constant such as OFF is typed like a flag. */
  private static boolean names(Datum datum, String constant) {
    return datum instanceof Datum.Flag flag
        ? Boolean.valueOf(flag.value()).equals(Literals.flag(constant))
        : datum.equals(new Datum.Text(constant));
  }

  private static @Nullable Object colour(Color colour, Class<?> type) {
    try {
      return type.isInstance(colour)
          ? colour
          : type.getName().equals(FLOAT_COLOUR)
              ? type.getConstructor(Color.class).newInstance(colour)
              : null;
    } catch (ReflectiveOperationException e) {
      return null;
    }
  }

  /** As that boxed type. Null if it is no number, or one that would lose a fraction or a digit. */
  static @Nullable Object convert(Number number, Class<?> type) {
    long whole = number.longValue();
    if (type.isInstance(number)) {
      return number;
    } else if (type == Double.class) {
      return number.doubleValue();
    } else if (type == Float.class) {
      return number.floatValue();
    } else if (number.doubleValue() != (double) whole) {
      return null;
    }
    return Stream.<Number>of(whole, (int) whole, (short) whole, (byte) whole)
        .filter(each -> type.isInstance(each) && each.longValue() == whole)
        .findFirst()
        .orElse(null);
  }

  /** What a setting of that type can be set to, in words. */
  static String takes(Class<?> declared) {
    Class<?> type = ClassUtils.primitiveToWrapper(declared);
    if (type.isEnum()) {
      return "one of "
          + Stream.of(type.getEnumConstants()).map(each -> ((Enum<?>) each).name()).toList();
    } else if (type == String.class) {
      return "one word that starts with a letter";
    } else if (Number.class.isAssignableFrom(type)) {
      return WHOLE.contains(type) ? "a whole number that fits its type" : "a number";
    }
    return type == Boolean.class
        ? "on or off"
        : type.getSimpleName().endsWith("Color")
            ? "a colour like #rrggbbaa"
            : "a number, on or off";
  }
}
