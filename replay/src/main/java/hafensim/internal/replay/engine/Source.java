package hafensim.internal.replay.engine;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.log.Cut;
import hafensim.internal.recorder.log.Detail;
import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.resource.ResourceFinder;
import hafensim.internal.recorder.resource.ResourcePlace;
import hafensim.internal.recorder.resource.WithFacts;
import hafensim.internal.recorder.text.OwnNames;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Topic;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A session that can be replayed any number of times.
 *
 * @param conditions those that it brings with it, as a scenario does
 * @param files those that it reads, which no output may replace
 * @param resources where a real client finds the served art and code
 * @param client null for the model
 */
public record Source(
    Opener opener,
    Conditions conditions,
    List<Path> files,
    List<ResourcePlace> resources,
    @Nullable RealClient client) {
  /** Of a session that is the same in any detail. */
  public Source(
      Supplier<Log> log,
      Conditions conditions,
      List<Path> files,
      List<ResourcePlace> resources,
      @Nullable RealClient client) {
    this(detail -> log.get(), conditions, files, resources, client);
  }

  /** Only a real client gets a recording whole. */
  public Log open() {
    return opener.open(client == null ? Detail.ALLOWED : Detail.WHOLE);
  }

  /** As a real client would get it, whoever reads it. */
  public Source whole() {
    return new Source(detail -> opener.open(Detail.WHOLE), conditions, files, resources, client);
  }

  public Schema schema() {
    return client == null ? Schema.MODEL : client.schema();
  }

  public Source with(Conditions more) {
    return under(conditions.with(more));
  }

  /** With these conditions in place of its own. */
  public Source under(Conditions others) {
    return new Source(opener, others, files, resources, client);
  }

  /** Each reading gets a new edit. */
  public Source edited(Supplier<Edit> edits) {
    return new Source(
        detail -> edits.get().on(opener.open(detail)), conditions, files, resources, client);
  }

  /** A client brings resources of its own, for what the session's own places lack. */
  public Source through(@Nullable RealClient engine) {
    List<Path> own = engine == null ? List.of() : engine.resources();
    return new Source(
        own.isEmpty()
            ? opener
            : detail -> new WithFacts(opener.open(detail), new ResourceFinder(own)),
        conditions,
        files,
        Stream.concat(resources.stream(), ResourcePlace.trusted(own).stream()).distinct().toList(),
        engine);
  }

  /** On the model, without the settings and inputs that only its client has. */
  public Source onModel() {
    List<TimedSetting> builtIn =
        conditions.settings().stream()
            .filter(timed -> timed.change().setting() instanceof BuiltInSetting)
            .toList();
    Set<Topic> modelled = EnumSet.complementOf(EnumSet.of(Topic.INTERFACE));
    Opener log = client == null ? opener : detail -> new Cut(modelled).on(opener.open(detail));
    return new Source(
        log, conditions.withSettings(builtIn).withLate(List.of()), files, resources, null);
  }

  /** Starts to read its log, which stays the caller's to close. */
  public Replay start(Log log) {
    conditions.settings().forEach(timed -> timed.requireIn(schema()));
    if (client == null && !conditions.late().isEmpty()) {
      throw new BadInput(
          "only a real client has tasks for `late:` to hold back, and the model has none; add"
              + " --client");
    }
    Only needed = needed();
    Log bounded = FrameLimit.on(log, this);
    return client == null
        ? new Replay(bounded, conditions, needed)
        : new Replay(
            bounded,
            conditions,
            needed,
            client.start(resources, sessionStart(log.header())),
            new TimeLeft(client::say, this::endNanos, System::nanoTime));
  }

  private Only needed() {
    if (conditions.only().gobs().isEmpty()) {
      return conditions.only();
    }
    files.forEach(file -> Inputs.requireRereadable(file, "--only with an object"));
    try (Log log = open()) {
      return ObjectNeeds.of(conditions.only(), log);
    }
  }

  /** What its client is told before the first input. Refuses an action that the client lacks. */
  public SessionStart sessionStart(Header header) {
    Preview preview = preview();
    preview.actions().forEach(done -> OwnNames.require(done, schema()));
    return new SessionStart(
        conditions.orderingFor(header),
        header.originNanos(),
        preview.login(),
        conditions.only().scope(),
        preview.ownLogin() && conditions.only().scope() == FrameScope.WHOLE && !header.live(),
        preview.ownTiles(),
        conditions.late(),
        preview.lengthy());
  }

  private Preview preview() {
    if (files.stream().anyMatch(Inputs::isPipe)) {
      return Preview.UNKNOWN;
    }
    try (Log log = open()) {
      return Preview.of(log);
    }
  }

  /** 0 if that cannot be told ahead. The replay itself will say what is wrong with a log. */
  private long endNanos() {
    if (files.stream().anyMatch(Inputs::isPipe)) {
      return 0;
    }
    try (Log log = open()) {
      log.skipToEnd();
      return log.ending().nanos();
    } catch (BadInput e) {
      return 0;
    }
  }

  /** Shows its frames up to and including a time. */
  public Outcome replay(long untilNanos, Listener listener) {
    try (Log log = open()) {
      return start(log).run(untilNanos, listener);
    }
  }
}
