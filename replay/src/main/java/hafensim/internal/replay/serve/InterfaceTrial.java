package hafensim.internal.replay.serve;

import hafensim.internal.recorder.resource.ResourcePlace;
import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.client.host.ClientEngine;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.RealClient;
import hafensim.internal.replay.engine.RemoteEngine;
import hafensim.internal.replay.engine.SessionStart;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Schema;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * A short replay with no window, before the window opens. It finds out whether the client can build
 * the game's interface here, and which of its own resources it lacks.
 *
 * @param blanks the version wanted of each resource that nobody has
 * @param trouble why the interface cannot be shown; empty if it can
 */
public record InterfaceTrial(SortedMap<String, Integer> blanks, String trouble) {
  /** For a client that is not ours to start, or that downloads what it lacks. */
  public static final InterfaceTrial NONE = new InterfaceTrial(Collections.emptySortedMap(), "");

  private static final long LENGTH_NANOS = 20 * Times.SECOND;

  /** Keeps the engine, which knows of the blanks. */
  private static final class Kept implements RealClient {
    final ClientBuild build;
    @Nullable ClientEngine engine;

    Kept(ClientBuild build) {
      this.build = build;
    }

    /** A client that has hung cannot answer, and its last answer then stands. */
    SortedMap<String, Integer> askForBlanks() {
      return engine == null ? NONE.blanks : engine.status().counts().blanks();
    }

    @Override
    public Schema schema() {
      return build.schema();
    }

    @Override
    public List<Path> resources() {
      return build.resources();
    }

    @Override
    public RemoteEngine start(List<ResourcePlace> resources, SessionStart start) {
      engine = build.start(resources, start);
      return engine;
    }

    @Override
    public void say(String line) {}
  }

  public static InterfaceTrial of(Source source, ClientBuild build) {
    Kept client = new Kept(build);
    String trouble = "";
    try {
      // A crash is left for the user to see.
      source
          .under(Conditions.NONE.withFps(1))
          .through(client)
          .replay(LENGTH_NANOS, frame -> client.askForBlanks());
    } catch (BadInput e) {
      trouble = "since a replay stops there: " + e.getMessage();
    }
    return new InterfaceTrial(client.askForBlanks(), trouble);
  }
}
