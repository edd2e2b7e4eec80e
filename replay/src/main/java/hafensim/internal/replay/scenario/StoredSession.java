package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.ListLog;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.recorder.log.privacy.PrivacyFilter;
import hafensim.internal.recorder.resource.ResourcePlace;
import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A session that is held in memory, so that it can be changed and replayed many times. */
public record StoredSession(Header header, List<Event> events, long endNanos) {
  public static StoredSession of(Source source) {
    try (Log log = source.open()) {
      return read(log);
    }
  }

  /**
   * A stored session does not keep what its log had lost, so that is told now. What is made from it
   * gets shared, so it has only what a new log may hold, what its scenario gives, and its
   * interface.
   */
  public static StoredSession shareable(Source source, Consumer<String> warnings) {
    try (Log log = PrivacyFilter.withWhatIsGiven(new NumbersAsResources().on(source.open()))) {
      StoredSession stored = read(log);
      log.ending().losses().forEach(loss -> warnings.accept("warning: " + loss.warning()));
      return stored;
    }
  }

  private static StoredSession read(Log log) {
    List<Event> events = new ArrayList<>();
    for (Event event = log.next(); event != null; event = log.next()) {
      events.add(event);
    }
    return new StoredSession(log.header(), events, log.ending().nanos());
  }

  public boolean fitsALog() {
    return events.stream().map(Event::input).allMatch(PrivacyFilter.fitsALog());
  }

  /** If so, it may have names and chat, and only the part that a failure needs may be written. */
  public boolean hasRecordedInterface() {
    return events.stream()
        .anyMatch(event -> event.input() instanceof Input.Message sent && sent.recorded());
  }

  public StoredSession with(List<Event> others) {
    return new StoredSession(header, others, endNanos);
  }

  public StoredSession with(Edit edit) {
    return read(edit.on(open()));
  }

  public StoredSession endingAt(long nanos) {
    return new StoredSession(header, events, nanos);
  }

  /**
   * With only those inputs, taken out of the recorded frames and put in the order of their times.
   */
  public StoredSession unordered(Predicate<Input> kept) {
    return with(
        events.stream()
            .filter(event -> kept.test(event.input()))
            .map(event -> event.before() == null ? event : new Event(event.nanos(), event.input()))
            .sorted(Comparator.comparingLong(Event::nanos))
            .toList());
  }

  /** Ending at that time, or at its last event if that is later. */
  public StoredSession endingNotBefore(long nanos) {
    return endingAt(Math.max(nanos, events.isEmpty() ? 0 : events.get(events.size() - 1).nanos()));
  }

  /** In place of another session, whose files and resources it keeps. */
  public Source replacing(Source source, Conditions conditions) {
    return new Source(this::open, conditions, source.files(), source.resources(), null);
  }

  private Log open() {
    return new ListLog(header, events, endNanos);
  }

  /**
   * Writes it as a log beside a scenario file, and then that file, which it gives. The file has
   * what no log can hold.
   *
   * @param origin the scenario that it was made from
   */
  public Path write(
      Path file, Scenario origin, Conditions conditions, List<Map<String, String>> checks) {
    Source source = origin.source();
    LogAndGiven parts = LogAndGiven.of(events);
    Path log =
        WholeFile.add(
            file.resolveSibling(Scenario.stem(file) + ".hlog"),
            out -> LogWriter.copy(with(parts.logged()).open(), out));
    ScenarioWriter text =
        new ScenarioWriter()
            .put("name", origin.name())
            .put("log", String.valueOf(log.getFileName()));
    // The log has their facts, but a real client needs their art.
    putPlaces(text, source.resources(), file);
    // Even an empty one keeps a live log a what-if.
    if (!parts.given().isEmpty() || (header.live() && conditions.edited())) {
      text.items("given", parts.given());
    }
    return WholeFile.addText(file, text.put(conditions).expect(checks).toString());
  }

  /** The cache is not named by its path, which holds the name of the user's home folder. */
  private static void putPlaces(ScenarioWriter text, List<ResourcePlace> places, Path file) {
    List<String> named =
        places.stream()
            .filter(place -> !place.isGameCache())
            .map(place -> relative(place.path(), file))
            .toList();
    if (!named.isEmpty()) {
      text.put("resources", named);
    }
    if (named.size() < places.size()) {
      text.put("cache", true);
    }
  }

  private static String relative(Path place, Path file) {
    try {
      Path folder = file.toAbsolutePath().resolveSibling(".").toRealPath();
      Path real = place.toRealPath();
      Path path = Objects.equals(folder.getRoot(), real.getRoot()) ? folder.relativize(real) : real;
      return path.toString().isEmpty() ? "." : new Place(path, 1, 1).path();
    } catch (IOException e) {
      throw Inputs.unreadable(place.toString(), e);
    }
  }
}
