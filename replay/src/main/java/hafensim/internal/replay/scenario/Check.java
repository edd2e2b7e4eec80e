package hafensim.internal.replay.scenario;

import hafensim.internal.replay.expr.Expression;
import hafensim.internal.replay.expr.Truth;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * One item of {@code expect}.
 *
 * @param title the check as it was written, in one line
 * @param known why it is expected to fail, by engine
 */
public record Check(Place place, String title, Claim claim, Map<String, String> known) {
  /** What can run a scenario: this project's model, or a real client's own code. */
  public static final List<String> ENGINES = List.of("model", "client");

  /**
   * An expression, with a way back to the file.
   *
   * @param locate gives the place of a character of its text
   */
  public record Condition(Expression expression, IntFunction<Place> locate) {}

  public sealed interface Claim {}

  /** It holds in the last frame at or before a time. */
  public record At(long nanos, Condition that) implements Claim {}

  /** {@code always} if the wanted answer is true, and {@code never} if it is false. */
  public record Throughout(Truth wanted, Condition condition, Window window) implements Claim {}

  /** In each frame of the window where one holds, the other does too, then or soon enough after. */
  public record Response(Condition when, Condition eventually, long withinNanos, Window window)
      implements Claim {}

  /**
   * The client crashes in the window, with this text in the reason; or it does not crash at all.
   */
  public record Crash(boolean expected, String text, Window window) implements Claim {}
}
