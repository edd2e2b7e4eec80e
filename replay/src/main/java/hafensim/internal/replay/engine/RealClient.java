package hafensim.internal.replay.engine;

import hafensim.internal.recorder.resource.ResourcePlace;
import hafensim.internal.sim.view.Schema;
import java.nio.file.Path;
import java.util.List;

/** A client's own code, which a session can be replayed through in place of the model. */
public interface RealClient {
  Schema schema();

  /**
   * The places that the user has named for it, and then the jars of resources that came with it.
   */
  List<Path> resources();

  /**
   * Starts it, at the start of a session.
   *
   * @param resources where to find the served code
   */
  RemoteEngine start(List<ResourcePlace> resources, SessionStart start);

  /** Tells the user something while it runs. */
  void say(String line);
}
