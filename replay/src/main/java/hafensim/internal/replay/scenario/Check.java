package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.scenario.expr.Expression;
import hafensim.internal.replay.scenario.expr.Truth;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * One item of {@code expect}.
 *
 * @param title the check as it was written, in one line
 * @param known why it is expected to fail, by engine
 * @param written its keys and their values, but for {@code known}
 */
public record Check(
    Place place,
    String title,
    Claim claim,
    Map<String, String> known,
    Map<String, String> written) {
  /** What can run a scenario: this project's model, or a real client's own code. */
  public static final List<String> ENGINES = List.of("model", "client");

  /**
   * An expression, with a way back to the file.
   *
   * @param locate gives the place of a character of its text
   */
  public record Condition(Expression expression, IntFunction<Place> locate) {
    private Condition again() {
      return new Condition(new Expression(expression.toString()), locate);
    }
  }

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

  /** At the end, the client holds no object that left and no widget that was destroyed. */
  public record NoLeaks() implements Claim {}

  /** The same for another replay, and expected to hold whatever is known. */
  public Check again() {
    Claim fresh = claim;
    if (claim instanceof At at) {
      fresh = new At(at.nanos(), at.that().again());
    } else if (claim instanceof Throughout all) {
      fresh = new Throughout(all.wanted(), all.condition().again(), all.window());
    } else if (claim instanceof Response response) {
      fresh =
          new Response(
              response.when().again(),
              response.eventually().again(),
              response.withinNanos(),
              response.window());
    }
    return new Check(place, title, fresh, Map.of(), written);
  }

  public List<Expression> expressions() {
    if (claim instanceof At at) {
      return List.of(at.that().expression());
    } else if (claim instanceof Throughout all) {
      return List.of(all.condition().expression());
    } else if (claim instanceof Response response) {
      return List.of(response.when().expression(), response.eventually().expression());
    }
    return List.of();
  }

  /** The last time that it speaks of, or {@link Frame#END}. */
  public long lastNanos() {
    if (claim instanceof At at) {
      return at.nanos();
    } else if (claim instanceof Throughout throughout) {
      return throughout.window().toNanos();
    }
    return claim instanceof Response response ? response.window().toNanos() : Frame.END;
  }
}
