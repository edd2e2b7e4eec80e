package hafensim.internal.replay.analysis.align;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the objects that only one player has, although the other should have them too. The server
 * sends only the objects near a player, so a missing object is usually no fault.
 */
final class Unshared {
  private static final double TILE = 11;

  /** Well inside what a player is sent. */
  private static final double SURELY_SEEN_UNITS = 20 * TILE;

  /** Objects are neighbours if they are in one square of this size, or in two that touch. */
  private static final double SQUARE_UNITS = 2 * TILE;

  record Place(double x, double y) {}

  private record Square(long x, long y) {
    static Square of(Place place) {
      return new Square(
          (long) Math.floor(place.x() / SQUARE_UNITS), (long) Math.floor(place.y() / SQUARE_UNITS));
    }
  }

  /** Every place here is as the holder's session has it. */
  private final Map<Long, Place> alone = new HashMap<>();

  private final Map<Long, Square> shared = new HashMap<>();
  private final Map<Square, Integer> sharedBySquare = new HashMap<>();

  /** Takes where the holder has an object, or null, and whether the other has it too. */
  void update(long gob, @Nullable Place place, boolean otherHasIt) {
    alone.remove(gob);
    Square before = shared.remove(gob);
    if (before != null) {
      sharedBySquare.computeIfPresent(before, (square, count) -> count == 1 ? null : count - 1);
    }
    if (place != null && otherHasIt) {
      shared.put(gob, Square.of(place));
      sharedBySquare.merge(Square.of(place), 1, Integer::sum);
    } else if (place != null) {
      alone.put(gob, place);
    }
  }

  /** Gives the objects that are near the other player. */
  Stream<Long> near(Place other) {
    return where(
        place ->
            StrictMath.hypot(place.x() - other.x(), place.y() - other.y()) <= SURELY_SEEN_UNITS);
  }

  /** Those next to one that both have, for when it is not known where the other player is. */
  Stream<Long> besideShared() {
    return where(
        place -> {
          Square square = Square.of(place);
          return IntStream.range(0, 9)
              .mapToObj(i -> new Square(square.x() + i % 3 - 1, square.y() + i / 3 - 1))
              .anyMatch(sharedBySquare::containsKey);
        });
  }

  private Stream<Long> where(Predicate<Place> test) {
    return alone.entrySet().stream()
        .filter(each -> test.test(each.getValue()))
        .map(Map.Entry::getKey);
  }
}
