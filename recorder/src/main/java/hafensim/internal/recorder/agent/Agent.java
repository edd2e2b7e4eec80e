package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.probe.Eras;
import hafensim.internal.recorder.profile.Profiles;
import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Sets the recorder up, and rewrites the client's classes as they load. */
public final class Agent
    implements BiFunction<ClassLoader, byte[], byte[]>, BiPredicate<ClassLoader, String> {
  private static final AtomicBoolean STARTED = new AtomicBoolean();

  private final WriterThread writerThread;
  private final @Nullable Path profile;
  private final boolean seesAllClasses;
  private @Nullable Rewriter rewriter;
  private final Set<ClassLoader> loaders = Collections.newSetFromMap(new WeakHashMap<>());
  private final Set<String> clients = new HashSet<>();

  private Agent(AgentOptions options, boolean seesAllClasses) {
    this.writerThread = new WriterThread(options);
    this.profile = options.profile();
    this.seesAllClasses = seesAllClasses;
  }

  /**
   * Called by the entry points, by name.
   *
   * @param text the {@link AgentOptions}
   */
  public static BiFunction<ClassLoader, byte[], byte[]> start(String text, boolean seesAllClasses) {
    AgentOptions options;
    try {
      options = AgentOptions.parse(text);
    } catch (BadInput e) {
      WriterThread.sayWhyNot(
          "not recording, since " + e.getMessage(), AgentOptions.parse("").folder());
      return (loader, bytes) -> bytes;
    }
    if (STARTED.getAndSet(true)) {
      WriterThread.say(
          "the agent was given twice, so one of the two, with its options, is ignored");
      return (loader, bytes) -> bytes;
    }
    Agent agent = new Agent(options, seesAllClasses);
    agent.writerThread.start();
    return agent;
  }

  /**
   * Which build a loader has. Throws {@link BadInput} for the first hooked method that it lacks.
   */
  public static String recognise(ClassLoader loader) throws IOException {
    return new Rewriter(Eras.of(loader), Profiles.shipped(loader), true)
        .inspect(loader)
        .description();
  }

  /** Whether the profile of a loader's client names a class. */
  @Override
  public boolean test(ClassLoader loader, String className) {
    Rewriter known = inspect(loader);
    return known != null && known.profileNames(className);
  }

  @Override
  public byte[] apply(ClassLoader loader, byte[] bytes) {
    Rewriter known = inspect(loader);
    return known == null ? bytes : known.rewrite(bytes);
  }

  /**
   * A client is rewritten whole or not at all, so all of its hooked methods are tried before the
   * first class is. Steam's chooser is part of one client and may load another, so the latest is
   * the one played.
   */
  private synchronized @Nullable Rewriter inspect(ClassLoader loader) {
    URL client = loaders.add(loader) ? loader.getResource(HookSites.GLOB + ".class") : null;
    if (client != null && clients.add(client.toString())) {
      rewriter = null;
      try {
        if (Class.forName(Hooks.class.getName(), false, loader) != Hooks.class) {
          throw new BadInput("its class loader has another copy of the agent");
        }
        LiveProfile lines = new LiveProfile(loader, profile);
        Rewriter found = new Rewriter(Eras.of(loader), lines.profile, !seesAllClasses);
        Hooks.install(writerThread, found.inspect(loader), lines, found);
        rewriter = found;
      } catch (IOException | ReflectiveOperationException | RuntimeException e) {
        writerThread.giveUp("this client is not one that it knows: " + e.getMessage());
      }
    }
    return rewriter;
  }
}
