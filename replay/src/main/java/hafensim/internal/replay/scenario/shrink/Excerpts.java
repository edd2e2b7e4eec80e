package hafensim.internal.replay.scenario.shrink;

import hafensim.internal.recorder.log.privacy.ObjectState;
import hafensim.internal.recorder.log.privacy.PrivacyFilter;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.ScenarioWriter;
import hafensim.internal.replay.scenario.StoredSession;
import hafensim.internal.replay.scenario.check.Failure;
import hafensim.internal.replay.scenario.check.Target;
import hafensim.internal.sim.BadInput;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Writes a failure as a log and a scenario, for when a log alone may not show it. The scenario gets
 * only those messages and texts of a recording's interface that the failure needs.
 */
public final class Excerpts {
  private final Target target;
  private final Consumer<String> notes;

  public Excerpts(Target target, Consumer<String> notes) {
    this.target = target;
    this.notes = notes;
  }

  /** Gives the scenario's file, or nothing if a log of the session is all that the check needs. */
  public Optional<Path> ifALogFallsShort(
      Source source, Path file, String name, Map<String, String> check) {
    if (target.client() == null) {
      return Optional.empty();
    }
    StoredSession stored = StoredSession.shareable(source.through(target.client()), warning -> {});
    if (stored.fitsALog()) {
      return Optional.empty();
    }
    ScenarioWriter text = new ScenarioWriter().put("name", name).items("given", List.of());
    Scenario blank = Scenario.parse(file, text.put("end", "1s").expect(List.of(check)).toString());
    Scenario scenario = blank.again(stored.replacing(source, source.conditions()), blank.checks());
    Failure failure;
    try {
      failure = FailureChoice.of(scenario, target, "1");
    } catch (BadInput e) {
      notes.accept(
          "warning: " + file + " may pass, since the fault does not show in what may be shared");
      return Optional.empty();
    }
    StoredSession logged = stored.with(PrivacyFilter.forLog(ObjectState.SHORT_ONLY));
    Search search = search(scenario, stored, failure);
    return search.fails(search.best().with(logged))
        ? Optional.empty()
        : Optional.of(write(scenario, stored, failure, file));
  }

  /** Takes a scenario that fails in that way, and the stored session that it replays. */
  public Path write(Scenario scenario, StoredSession stored, Failure failure, Path file) {
    Search search = search(scenario, stored, failure);
    RecordedText text = new RecordedText(stored);
    if (stored.hasRecordedInterface() && !search.offer(Removals.withoutInterface(search.best()))) {
      notes.accept("looking for the part of the recording's interface that the failure needs");
      search.offer(search.best().until(Math.min(failure.nanos(), stored.endNanos())));
      search.offer(text.replaced(search.best(), List.of()));
      Removals.ofTheInterface(search);
      text.thin(search);
    }
    Draft best = search.best();
    Path written = best.stored().write(file, scenario, best.conditions(), List.of(best.check()));
    text.list(best.stored(), written, notes);
    matcher(scenario, failure).requireSameIn(written);
    return written;
  }

  private FailureMatcher matcher(Scenario scenario, Failure failure) {
    return new FailureMatcher(scenario, target, null, failure, Set.of());
  }

  private Search search(Scenario scenario, StoredSession stored, Failure failure) {
    Draft whole =
        new Draft(stored, scenario.source().conditions(), failure.check().written(), false);
    return new Search(whole, matcher(scenario, failure), new Search.Watcher() {});
  }
}
