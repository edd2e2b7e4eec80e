package hafensim.internal.recorder.probe;

import static java.util.Objects.requireNonNull;

import java.awt.Color;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Reads the client's fields by name. It never calls the client's methods, which may load or lock.
 */
public final class Peek {
  private static final ClassValue<Map<String, Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected Map<String, Field> computeValue(Class<?> type) {
          Map<String, Field> fields = new HashMap<>();
          for (Class<?> each = type;
              each != null && each.getClassLoader() != null;
              each = each.getSuperclass()) {
            for (Field field : declaredIn(each)) {
              if (field.trySetAccessible()) {
                fields.putIfAbsent(field.getName(), field);
              }
            }
          }
          return fields;
        }
      };

  private static final ClassValue<Map<String, Field>> INHERITED =
      new ClassValue<>() {
        @Override
        protected Map<String, Field> computeValue(Class<?> type) {
          Map<String, Field> fields = new HashMap<>(FIELDS.get(type));
          if (type.getSuperclass() != null) {
            fields.putAll(get(type.getSuperclass()));
          }
          return fields;
        }
      };

  private Peek() {}

  /** A class runs well with a field whose library is missing, but then none can be listed. */
  private static Field[] declaredIn(Class<?> type) {
    try {
      return type.getDeclaredFields();
    } catch (NoClassDefFoundError e) {
      return new Field[0];
    }
  }

  /** One field, looked up once, for what is read in every frame. */
  public static final class Handle {
    private final Field field;

    public Handle(Object owner, String name) {
      this(field(owner, name));
    }

    private Handle(Field field) {
      this.field = field;
    }

    /** In a live client, only for the fields that the recorder added. */
    public void set(Object owner, boolean value) {
      try {
        field.setBoolean(owner, value);
      } catch (IllegalAccessException e) {
        throw new IllegalStateException(e);
      }
    }

    public @Nullable Object in(Object owner) {
      try {
        return field.get(owner);
      } catch (IllegalAccessException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  /** Takes an object, or a class for its static fields. */
  public static boolean has(Object owner, String name) {
    return fields(owner).containsKey(name);
  }

  public static boolean hasAll(Object owner, String... names) {
    return fields(owner).keySet().containsAll(Arrays.asList(names));
  }

  public static @Nullable Object orNull(Object owner, String name) {
    return new Handle(owner, name).in(owner);
  }

  /** The field of the topmost class that has one. A subclass may use the name for its own. */
  public static @Nullable Object inherited(Object owner, String name) {
    return new Handle(requireNonNull(INHERITED.get(owner.getClass()).get(name), name)).in(owner);
  }

  public static Object get(Object owner, String name) {
    return requireNonNull(orNull(owner, name), name);
  }

  public static Number number(Object owner, String name) {
    return (Number) get(owner, name);
  }

  public static boolean flag(Object owner, String name) {
    return (Boolean) get(owner, name);
  }

  public static Collection<?> items(Object owner, String name) {
    return orNull(owner, name) instanceof Collection<?> items ? items : List.of();
  }

  /** In a live client, only for the fields that the recorder added. */
  public static void set(Object owner, String name, @Nullable Object value) {
    try {
      field(owner, name).set(owner, value);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A collection to write to, which only a replay may do. */
  @SuppressWarnings("unchecked")
  public static Collection<Object> changeable(Object owner, String name) {
    return (Collection<Object>) get(owner, name);
  }

  @SuppressWarnings("unchecked")
  public static Map<Object, Object> changeableMap(Object owner, String name) {
    return (Map<Object, Object>) get(owner, name);
  }

  /** The values of an object's own fields that are not final, by name. */
  public static Map<String, @Nullable Object> changeableFields(Object owner) {
    Map<String, @Nullable Object> values = new TreeMap<>();
    fields(owner)
        .forEach(
            (name, field) -> {
              if ((field.getModifiers() & (Modifier.STATIC | Modifier.FINAL)) == 0) {
                values.put(name, orNull(owner, name));
              }
            });
    return values;
  }

  /** What is yet to be read of one of the client's messages. */
  public static byte[] unread(Object message) {
    return Arrays.copyOfRange(
        (byte[]) get(message, "rbuf"),
        number(message, "rh").intValue(),
        number(message, "rt").intValue());
  }

  /** 0xRRGGBBAA. */
  public static int colour(Object owner, String name) {
    return Integer.rotateLeft(((Color) get(owner, name)).getRGB(), 8);
  }

  public static boolean is(@Nullable Object value, String className) {
    return value != null && value.getClass().getName().equals(className);
  }

  private static Map<String, Field> fields(Object owner) {
    return FIELDS.get(owner instanceof Class<?> type ? type : owner.getClass());
  }

  private static Field field(Object owner, String name) {
    Field field = fields(owner).get(name);
    if (field == null) {
      throw new IllegalStateException(owner.getClass().getName() + " has no field " + name);
    }
    return field;
  }
}
