package hafensim.internal.replay.client.host;

import hafensim.internal.sim.ClientCrash;
import hafensim.internal.sim.Ticker;
import hafensim.internal.sim.model.Model;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs the model beside a client in order to explain a crash, since an exception seldom says why it
 * was thrown.
 */
final class CrashReasons {
  /** Null once it has crashed itself. */
  private @Nullable Model model;

  CrashReasons(Model model) {
    this.model = model;
  }

  /** Gives why the model crashes at this step; empty if it does not. */
  String follow(Consumer<Ticker> step) {
    try {
      if (model != null) {
        step.accept(model);
      }
      return "";
    } catch (ClientCrash e) {
      model = null;
      return String.valueOf(e.getMessage());
    }
  }
}
