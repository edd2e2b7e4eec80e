package haven;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** What a client can see that would differ from one run to the next. Each frame looks anew. */
@SuppressWarnings({"NonFinalStaticField", "JavaUtilDate", "JavaTimeDefaultTimeZone"})
final class Dice {
  private enum Key {
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H
  }

  // Each of these is a checksum of an order.
  static int classes;
  static int enums;
  static int lambdas;
  static int objects;
  static int identities;
  static int setOf;

  static long millis;
  static long nanos;
  static long date;
  static long calendar;
  static long instant;
  static long local;
  static double random;

  private Dice() {}

  static void roll() {
    classes =
        hashed(
            List.of(
                Gob.class,
                Glob.class,
                Key.class,
                Dice.class,
                Sprite.class,
                Homing.class,
                Moving.class,
                Widget.class));
    enums = hashed(List.of(Key.values()));
    lambdas = hashed(eight(i -> (Runnable) () -> classes = i));
    objects = hashed(eight(i -> i % 2 == 0 ? new Object() : new Widget()));
    List<Object> keys = eight(i -> new Dice());
    Set<Object> byIdentity = Collections.newSetFromMap(new IdentityHashMap<>());
    byIdentity.addAll(keys);
    identities = order(byIdentity, keys);
    List<String> words = List.of("a", "b", "c", "d", "e", "f", "g", "h");
    setOf = order(Set.of(words.toArray()), words);

    millis = System.currentTimeMillis();
    nanos = System.nanoTime();
    date = new Date().getTime();
    calendar = Calendar.getInstance().getTimeInMillis();
    instant = Instant.now().toEpochMilli();
    local = LocalDateTime.now().toInstant(ZoneOffset.UTC).toEpochMilli();
    random = Math.random();
  }

  /** For a profile's line that uses up numbers and hashes as it is read. */
  static double peek() {
    return Math.random() + new Dice().hashCode();
  }

  private static List<Object> eight(IntFunction<Object> make) {
    return IntStream.range(0, 8).mapToObj(make).toList();
  }

  private static int hashed(List<?> keys) {
    return order(new HashSet<>(keys), keys);
  }

  private static int order(Collection<?> held, List<?> asMade) {
    return held.stream().map(asMade::indexOf).toList().hashCode();
  }
}
