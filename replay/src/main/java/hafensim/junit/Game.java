package hafensim.junit;

import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.replay.output.text.SettingText;
import hafensim.internal.replay.scenario.check.Lockstep;
import hafensim.internal.replay.scenario.check.Questions;
import hafensim.internal.replay.scenario.expr.Expression;
import hafensim.internal.sim.ClientCrash;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Datum;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assumptions;

/**
 * A running client that a test plays, step by step. Its time passes only inside these methods, at
 * 60 frames a second. Items and expressions are spelt as in a scenario.
 *
 * <pre>{@code
 * try (Game game = Client.of("bin/hafen.jar").start()) {
 *   game.send("widget: menu, create: sm, parent: root, place: [{x: 300, y: 300}], args: [Chop, Pick]");
 *   game.press("2");
 *   game.waitFor("sent('cl').count > 0", "1s");
 *   assertEquals("1 0", game.text("sent('cl').arguments"));
 * }
 * }</pre>
 *
 * <p>A crash of the client is an {@link AssertionError} with the client's stack, and so is a value
 * that is absent or unknown. A mistake in a step is an {@link IllegalArgumentException}. Once the
 * client has crashed or refused an item, any further step is an {@link IllegalStateException}.
 * Always {@link #close} it, since that tells what the test did not look at. It is for one thread.
 */
public final class Game implements AutoCloseable {
  private final Lockstep client;
  private final Questions questions;
  private boolean closed;

  private Game(Lockstep client) {
    this.client = client;
    this.questions = new Questions(client);
  }

  static Game start(ClientBuild build, String... items) {
    Game game = new Game(Playback.checked(() -> new Lockstep(build, Steps.items(items))));
    try {
      game.run(game.client::begin);
      return game;
    } catch (RuntimeException | AssertionError e) {
      game.client.close();
      throw e;
    }
  }

  /**
   * Gives the client these items of {@code given}, and runs a frame. Each is one line of YAML with
   * no {@code at}, and needs no braces: {@code "gob: 7, health: 2"} or {@code "click: {text:
   * Options}"}. After a key or a click it runs a second frame, in which that comes up again. The
   * names of widgets and resources hold for the rest of the game.
   */
  public void send(String... items) {
    run(() -> client.send(Steps.items(items)));
  }

  /** Presses a key, such as {@code 2} or {@code ctrl+shift+F5}, as the item {@code key} does. */
  public void press(String key) {
    send("key: '" + key.replace("'", "''") + "'");
  }

  /** Changes a setting, such as {@code my.hideTrees=true}, and runs a frame. */
  public void set(String setting) {
    run(() -> client.set(SettingText.parse(setting)));
  }

  /** Runs that many frames. */
  public void frames(int count) {
    if (count < 0) {
      throw new IllegalArgumentException("cannot run " + count + " frames");
    }
    run(() -> IntStream.range(0, count).forEach(i -> client.next()));
  }

  /**
   * Runs frames until the condition holds, and none if it holds now. If it does not hold within
   * that much of the client's time, such as {@code 2s}, the test fails with the values.
   */
  public void waitFor(String condition, String within) {
    run(() -> questions.await(Steps.expression(condition, Expression::new), Times.parse(within)));
  }

  /** Fails the test, with the values, unless the condition holds now. */
  public void expect(String condition) {
    waitFor(condition, "0s");
  }

  /** Reads a number, such as {@code widget('menu').x} or {@code abs(clock.gap)}. */
  public double number(String expression) {
    return call(
        () -> Datum.number(questions.value(Steps.expression(expression, Expression::ofNumber))));
  }

  /**
   * Reads text. Any other value is spelt as in a trace, such as {@code true} or {@code #ff8000ff}.
   */
  public String text(String expression) {
    Datum value = call(() -> questions.value(Steps.expression(expression, Expression::ofValue)));
    return value instanceof Datum.Text text ? text.text() : Cells.text(value);
  }

  /**
   * Frees the client. If something was not looked at, or a value came from a stand-in of ours, it
   * then aborts the test with the reason, as {@link Scenarios} does. A failure still comes first.
   */
  @Override
  public void close() {
    try (client) {
      Gaps gaps = closed || client.broken() ? Gaps.NONE : call(questions::gaps);
      Assumptions.assumeTrue(gaps.isEmpty(), gaps::toString);
    } finally {
      closed = true;
    }
  }

  private void run(Runnable step) {
    call(
        () -> {
          step.run();
          return step;
        });
  }

  private <T> T call(Supplier<T> step) {
    if (closed || client.broken()) {
      throw new IllegalStateException(
          closed ? "this game is closed" : "this game ended with the error of an earlier step");
    }
    try {
      return Playback.checked(step);
    } catch (ClientCrash e) {
      throw Playback.failure(client.crashed(e));
    }
  }
}
