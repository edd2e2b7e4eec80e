package hafensim.internal.sim.input;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An {@code astro} message. The fields are, in order, the client's {@code dt mp yt night mc}.
 *
 * @param season the client's {@code is}; null if the server left it out
 * @param calendar as many of {@code sp sd years ym md} as the server sent
 */
public record Astronomy(
    double dayFraction,
    double moonPhase,
    double yearFraction,
    boolean night,
    int moonColour,
    @Nullable Integer season,
    List<Double> calendar) {
  /** The client's names for the calendar values. */
  public static final List<String> CALENDAR = List.of("sp", "sd", "years", "ym", "md");

  public int seasonOrDefault() {
    return season == null ? 1 : season;
  }

  public double calendarOrDefault(int index) {
    return index < calendar.size() ? calendar.get(index) : 0.5;
  }
}
