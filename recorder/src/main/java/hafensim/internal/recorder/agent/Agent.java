package hafensim.internal.recorder.agent;

import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Sets the recorder up, and rewrites the client's classes as they load. */
public final class Agent implements BiFunction<ClassLoader, byte[], byte[]> {
  private static final AtomicBoolean STARTED = new AtomicBoolean();

  private final Scribe scribe;
  private final boolean seesAllClasses;
  private @Nullable Rewriter rewriter;
  private boolean inspected;

  private Agent(Scribe scribe, boolean seesAllClasses) {
    this.scribe = scribe;
    this.seesAllClasses = seesAllClasses;
  }

  /**
   * Called by the entry points, by name.
   *
   * @param options {@code out=DIR}, or empty
   */
  public static BiFunction<ClassLoader, byte[], byte[]> start(
      String options, boolean seesAllClasses) {
    if (!options.isEmpty() && !options.matches("(?s)out=.+")) {
      Scribe.say(
          "not recording, since the agent's one option is out=DIR, and it was given " + options);
      return (loader, bytes) -> bytes;
    }
    if (STARTED.getAndSet(true)) {
      Scribe.say("the agent was given twice, so one of the two, with its options, is ignored");
      return (loader, bytes) -> bytes;
    }
    Agent agent =
        new Agent(
            new Scribe(
                Path.of(options.isEmpty() ? "hafensim-logs" : options.substring("out=".length()))),
            seesAllClasses);
    agent.scribe.start();
    return agent;
  }

  /** Which build a loader has. Throws {@link BadInput} for the first seam that it lacks. */
  public static String recognise(ClassLoader loader) throws IOException {
    return new Rewriter(true).inspect(loader).description();
  }

  @Override
  public byte[] apply(ClassLoader loader, byte[] bytes) {
    Rewriter known = inspect(loader);
    return known == null ? bytes : known.rewrite(bytes);
  }

  /**
   * A client is rewritten whole or not at all, so all of its seams are tried before the first class
   * is.
   */
  private synchronized @Nullable Rewriter inspect(ClassLoader loader) {
    if (!inspected && loader.getResource(Seams.GLOB + ".class") != null) {
      inspected = true;
      try {
        if (Class.forName(Hooks.class.getName(), false, loader) != Hooks.class) {
          throw new BadInput("its class loader has another copy of the agent");
        }
        Rewriter found = new Rewriter(!seesAllClasses);
        Hooks.install(scribe, found.inspect(loader), found);
        rewriter = found;
      } catch (IOException | ReflectiveOperationException | RuntimeException e) {
        scribe.giveUp("this client is not one that it knows: " + e.getMessage());
      }
    }
    return rewriter;
  }
}
