package hafensim.internal.sim.view;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Why a weather or a plume is not drawn. */
public enum Reason {
  /** The session is not on screen. */
  DORMANT,
  /** Its own setting is off. */
  SETTING,
  /** The fork draws its own sky. */
  AMBIENCE,
  /** Its resource has no name yet, or it waits behind one that has none. */
  UNNAMED,
  /**
   * The client has not come to it yet: it is loading, there is no map view, or it enters in the
   * next frame.
   */
  PENDING;

  /** As a table's cell. With none, it is pending. */
  public static Datum cell(Set<Reason> reasons) {
    return new Datum.Names(
        (reasons.isEmpty() ? Stream.of(PENDING) : reasons.stream())
            .map(Reason::toString)
            .sorted()
            .toList());
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
