package hafensim.internal.replay.engine;

import hafensim.internal.recorder.text.OwnNames;
import hafensim.internal.replay.output.text.InterfaceText;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Notices a session's interface inputs, so that the model never ignores them in silence. */
public final class InterfaceInputs {
  public static final String IGNORED = "the messages to the interface";

  private final Schema schema;
  private @Nullable Event firstIgnored;

  InterfaceInputs(Schema schema) {
    this.schema = schema;
  }

  /**
   * Throws {@link BadInput} for an action that the engine cannot take, since that could change
   * anything in a client.
   */
  void follow(Event event) {
    if (schema.client()) {
      if (event.input() instanceof Input.PlayerAction done) {
        OwnNames.require(done, schema);
      }
      return;
    }
    if (event.input() instanceof Input.PlayerAction done) {
      throw new BadInput(
          done.line()
              + ": only a real client can take '"
              + InterfaceText.of(done.action())
              + "', and the model cannot; add --client");
    } else if (firstIgnored == null && event.input() instanceof Input.Message) {
      firstIgnored = event;
    }
  }

  List<Gap> gaps() {
    return firstIgnored == null
        ? List.of()
        : List.of(
            Gap.of(IGNORED, "only a real client has one")
                .from(firstIgnored.nanos())
                .remedy("add --client"));
  }
}
