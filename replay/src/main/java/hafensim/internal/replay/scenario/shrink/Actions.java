package hafensim.internal.replay.scenario.shrink;

import static java.util.stream.Collectors.joining;

import hafensim.internal.sim.input.Action;
import hafensim.internal.sim.input.Input;
import java.util.Set;
import java.util.stream.Stream;

/** Lists the simpler forms of a player's action. */
final class Actions {
  private Actions() {}

  static Stream<Input.PlayerAction> plainer(Input.PlayerAction done) {
    return plainer(done.action()).map(action -> new Input.PlayerAction(action, done.line()));
  }

  private static Stream<? extends Action> plainer(Action action) {
    if (action instanceof Action.Key key) {
      return fewer(key.held()).map(held -> new Action.Key(key.name(), held));
    } else if (action instanceof Action.Click click) {
      return fewer(click.held())
          .map(held -> new Action.Click(click.target(), click.button(), held));
    } else if (action instanceof Action.Typing typing) {
      return Simplifications.shorter(typing.text().codePoints().boxed().toList())
          .filter(rest -> !rest.isEmpty())
          .map(
              rest -> new Action.Typing(rest.stream().map(Character::toString).collect(joining())));
    }
    return Stream.empty();
  }

  private static Stream<Set<Action.Modifier>> fewer(Set<Action.Modifier> held) {
    return Simplifications.shorter(held.stream().sorted().toList()).map(Set::copyOf);
  }
}
