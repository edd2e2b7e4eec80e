package hafensim.internal.replay.scenario.sweep;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.replay.client.guest.boot.Undrivable;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.engine.LateTask;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.engine.Stall;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.StoredSession;
import hafensim.internal.replay.scenario.check.Failure;
import hafensim.internal.replay.scenario.check.Result;
import hafensim.internal.replay.scenario.check.ScenarioRun;
import hafensim.internal.replay.scenario.check.Target;
import hafensim.internal.replay.scenario.check.Verdict;
import hafensim.internal.replay.scenario.shrink.Excerpts;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.InputKind;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scenario that passes, ready to be run under any seed's faults. */
public final class Sweep {
  private record Session(
      StoredSession stored, Conditions conditions, List<String> faults, boolean race) {}

  private final Scenario scenario;
  private final Target target;
  private final StoredSession stored;
  private final Conditions conditions;
  private final List<Check> checks;
  private final Gaps gaps;
  private final ActionTimes actionTimes;

  /** Null if no task is to be late. */
  private final @Nullable Races races;

  private final Consumer<String> notes;
  private final AtomicBoolean ignoredAFailure = new AtomicBoolean();
  private final Map<FaultKind, long[]> times = new EnumMap<>(FaultKind.class);

  /**
   * Throws {@link BadInput} if the scenario does not pass as it is.
   *
   * @param notes hears of what is left out
   */
  public Sweep(Scenario scenario, Target target, Set<FaultKind> kinds, Consumer<String> notes) {
    this.scenario = scenario;
    this.target = target;
    this.notes = notes;
    Result plain = Baseline.run(scenario, target);
    this.checks = Baseline.passing(scenario, plain.verdicts(), target, notes);
    this.gaps = Baseline.gaps(scenario, plain, checks);
    // What the log has lost is among the gaps.
    StoredSession whole = StoredSession.shareable(target.seen(scenario.source()), warning -> {});
    // What a live client's threads did does not hold once a message has moved.
    this.stored = whole.unordered(input -> input.kind().from() != InputKind.From.LIVE);
    this.conditions = scenario.source().conditions().withEdits(true);
    this.actionTimes =
        new ActionTimes(
            stored.events(), Objects.requireNonNullElse(conditions.fps(), Conditions.USUAL_FPS));
    if (stored.hasRecordedInterface()) {
      Baseline.requirePass(
          judge(new Session(stored, conditions, List.of(), false)),
          "with only the map that a log may hold");
    } else if (stored.header().live()) {
      // Or every seed would fail only because of leaving the recorded order.
      Baseline.requirePass(
          judge(new Session(stored, conditions, List.of(), false)),
          "as a replay with changed inputs, with loaders that take no time");
    }
    for (FaultKind kind : kinds) {
      long[] touched =
          stored.events().stream()
              .filter(event -> kind.touches(event.input()))
              .mapToLong(Event::nanos)
              .toArray();
      if (kind.ofFrames() || touched.length > 0) {
        times.put(kind, touched);
      }
    }
    races = kinds.contains(FaultKind.RACE) ? races() : null;
    if (times.isEmpty() && races == null) {
      throw new BadInput(
          "the session has no "
              + (kinds.equals(Set.of(FaultKind.RACE)) ? "task" : "message")
              + " that "
              + kinds.stream().map(FaultKind::toString).collect(joining(" or "))
              + " could act on");
    }
  }

  private @Nullable Races races() {
    if (target.client() == null) {
      return null;
    }
    Races found =
        new Races(
            stored.replacing(scenario.source(), conditions).through(target.client()),
            stored,
            actionTimes);
    return found.any() ? found : null;
  }

  /** What no seed looks at. */
  public Gaps gaps() {
    return ignoredAFailure.get()
        ? gaps.and(
            "checks that failed while a task was late",
            "only a crash counts until the client has caught up")
        : gaps;
  }

  /** Whether the session has anything that this fault can act on. */
  public boolean plants(FaultKind kind) {
    return kind == FaultKind.RACE ? races != null : times.containsKey(kind);
  }

  private Session session(long seed) {
    FaultPicker picker = new FaultPicker(seed);
    // The tasks' times are known only for the session as it is, so a race comes alone.
    if (races != null && (picker.ofRaces.nextBoolean() || times.isEmpty())) {
      List<LateTask> late = races.draw(picker.ofRaces);
      return new Session(
          stored,
          conditions.with(Conditions.NONE.withLate(late)),
          late.stream()
              .map(each -> FaultKind.RACE + ": " + each + " runs at the end of that time")
              .toList(),
          true);
    }
    List<PlantedFault> plantedFaults =
        picker.draw(times, stored.endNanos()).stream()
            .flatMap(each -> Stream.ofNullable(actionTimes.fitted(each)))
            .toList();
    StoredSession changed = stored;
    Integer fps = null;
    List<Stall> stalls = new ArrayList<>();
    for (PlantedFault fault : plantedFaults) {
      switch (fault.kind()) {
        case FPS -> fps = fault.amount();
        case STALL -> stalls.add(new Stall(fault.fromNanos(), fault.lengthNanos()));
        default -> changed = fault.on(changed, actionTimes, picker.random);
      }
    }
    List<String> faults =
        new ArrayList<>(plantedFaults.stream().map(PlantedFault::toString).toList());
    if (actionTimes.any() && plantedFaults.stream().anyMatch(each -> !each.kind().ofFrames())) {
      faults.add("what is late still comes before the player's next action");
    }
    return new Session(
        changed.endingNotBefore(stored.endNanos()),
        conditions.with(Conditions.NONE.withFps(fps).withStalls(stalls)),
        faults,
        false);
  }

  private List<Verdict> judge(Session session) {
    return ScenarioRun.run(
            scenario.again(
                session.stored().replacing(scenario.source(), session.conditions()), checks),
            target)
        .verdicts();
  }

  private SeedResult trial(long seed) {
    Session session = session(seed);
    if (session.faults().isEmpty()) {
      return new SeedResult(seed, List.of(), List.of(), checks.size());
    }
    List<String> done = session.faults();
    List<Verdict> verdicts;
    try {
      verdicts = judge(session);
    } catch (BadInput e) {
      if (e instanceof Undrivable || !(actionTimes.any() || session.race())) {
        throw e;
      }
      // A fault has taken away what the player clicks, or what the client waits for.
      notes.accept("seed " + seed + " tests nothing: " + e.getMessage());
      return new SeedResult(seed, done, List.of(), checks.size());
    }
    List<Verdict> failed =
        new ArrayList<>(verdicts.stream().filter(verdict -> verdict.failure() != null).toList());
    if (failed.removeIf(
        verdict -> requireNonNull(verdict.failure()).onlyAwaitsATask(session.conditions()))) {
      ignoredAFailure.set(true);
    }
    return new SeedResult(
        seed,
        done,
        failed,
        (int)
            verdicts.stream().filter(verdict -> verdict.status() == Verdict.Status.ERROR).count());
  }

  /**
   * Runs seeds side by side, and gives each in order as soon as those before it have been given,
   * for as long as {@code each} answers true.
   */
  public void run(long firstSeed, int count, Predicate<SeedResult> each) {
    int cores = target.threads();
    ExecutorService pool = Executors.newFixedThreadPool(cores);
    Deque<CompletableFuture<SeedResult>> running = new ArrayDeque<>();
    try {
      for (int started = 0; started < count || !running.isEmpty(); ) {
        if (started < count && running.size() < 4 * cores) {
          long seed = firstSeed + started++;
          running.add(CompletableFuture.supplyAsync(() -> trial(seed), pool));
        } else if (!each.test(running.remove().join())) {
          return;
        }
      }
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof BadInput bad ? bad : e;
    } finally {
      pool.shutdownNow();
    }
  }

  /** Writes a failed seed's session as a log, and a scenario with the checks that it broke. */
  public Path write(SeedResult trial, Path folder) {
    WholeFile.makeFolder(folder);
    Path file =
        folder.resolve(Scenario.stem(scenario.place().file()) + "-seed-" + trial.seed() + ".yaml");
    Session session = session(trial.seed());
    if (stored.hasRecordedInterface()) {
      Failure failure = requireNonNull(trial.failed().get(0).failure());
      Source changed = session.stored().replacing(scenario.source(), session.conditions());
      return new Excerpts(target, notes)
          .write(
              scenario.again(changed, List.of(failure.check())), session.stored(), failure, file);
    }
    return session
        .stored()
        .write(
            file,
            scenario,
            session.conditions(),
            trial.failed().stream()
                .map(verdict -> requireNonNull(verdict.failure()).check().written())
                .toList());
  }
}
