package hafensim.internal.replay.scenario.shrink;

import hafensim.internal.replay.scenario.Load;
import hafensim.internal.replay.scenario.Naming;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.session.Resource;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The shrinking steps that simplify the values in a message. */
final class ValueSteps {
  private static final double FIRST_GAME_TIME = 1000;

  private ValueSteps() {}

  static void simplify(Search search) {
    search.offer(search.best().withRules(null));
    updates(search);
    for (int i = 0; search.small() && i < search.best().events().size(); i++) {
      int index = i;
      // Each offer that is taken leaves less to simplify, so this ends.
      boolean taken;
      do {
        Draft draft = search.best();
        Event event = draft.events().get(index);
        taken =
            search.offerFirst(
                Simplifications.of(event.input(), draft)
                    .filter(input -> !input.equals(event.input()))
                    .map(
                        input ->
                            draft.withEvents(
                                Simplifications.replace(
                                    draft.events(), index, new Event(event.nanos(), input)))));
      } while (taken);
    }
  }

  /** Each is named at the start, with no facts and no trouble in loading but what matters. */
  static void resources(Search search) {
    for (int id : Naming.among(search.best().events()).keySet()) {
      rename(search, id, naming -> naming.with(new Load(0, naming.load().fails())));
      rename(search, id, naming -> naming.with(new Load(naming.load().nanos(), false)));
      rename(search, id, naming -> naming.at(0));
      // These go by their names. Any other with no facts would bring a warning.
      Predicate<Naming> known =
          naming ->
              naming.nanos() == 0
                  && (naming.name().equals(Resource.PLUME)
                      || naming.name().equals(Attribute.Custom.SWAY)
                      || isWeather(id, search.best()));
      rename(search, id, naming -> known.test(naming) ? naming.missing() : naming.plain());
    }
  }

  private static boolean isWeather(int id, Draft draft) {
    return draft.events().stream()
        .anyMatch(
            event ->
                event.input() instanceof Input.WeatherChange change
                    && change.resourceIds().contains(id));
  }

  private static void rename(Search search, int id, UnaryOperator<Naming> change) {
    Map<Integer, Naming> namings = Naming.among(search.best().events());
    namings.computeIfPresent(id, (key, naming) -> change.apply(naming));
    search.offer(search.best().with(namings.values(), search.best().messages()));
  }

  /** Moves all of the server's clock updates together, so that the first is a round one. */
  private static void updates(Search search) {
    Draft draft = search.best();
    draft.events().stream()
        .map(Event::input)
        .filter(Input.ServerTime.class::isInstance)
        .findFirst()
        .map(first -> ((Input.ServerTime) first).gameTime())
        .ifPresent(
            first ->
                search.offer(
                    draft.map(
                        input ->
                            input instanceof Input.ServerTime update
                                ? new Input.ServerTime(
                                    update.incremental(),
                                    update.gameTime() - first + FIRST_GAME_TIME)
                                : input)));
  }
}
