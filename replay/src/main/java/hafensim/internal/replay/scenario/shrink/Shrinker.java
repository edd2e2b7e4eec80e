package hafensim.internal.replay.scenario.shrink;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.StoredSession;
import hafensim.internal.replay.scenario.check.Failure;
import hafensim.internal.replay.scenario.check.Target;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.Times;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Shrinks one scenario into one file. */
public final class Shrinker implements Search.Watcher {
  private static final long QUIET_NANOS = 2 * Times.SECOND;

  /** Polishing can free an input, and then there is more to polish. It seldom happens twice. */
  private static final int MOST_ROUNDS = 8;

  private static final int FEW = 10;

  private final Scenario scenario;
  private final Path wantedFile;
  private final Consumer<String> progress;
  private final FailureMatcher matcher;
  private final RecordedText text;

  /** The drafts that the model took while it stood in for a client, from the largest. */
  private final List<Draft> unconfirmed = new ArrayList<>();

  private volatile Draft best;
  private volatile boolean closed;
  private Draft latest;
  private long replays;
  private long clientReplays = 1;
  private long spokeAt = System.nanoTime();

  /**
   * Finds the failure, and throws {@link BadInput} if there is none.
   *
   * @param choice a check's number from 1, or some of its text; null for the first that fails
   */
  public Shrinker(
      Scenario scenario,
      Target target,
      @Nullable String choice,
      Path folder,
      Consumer<String> progress) {
    this.scenario = scenario;
    this.progress = progress;
    this.wantedFile = folder.resolve(Scenario.stem(scenario.place().file()) + ".min.yaml");
    Failure wanted = FailureChoice.of(scenario, target, choice);
    this.matcher =
        new FailureMatcher(
            scenario, target, null, wanted, ActiveFaults.of(scenario.source(), wanted));
    this.best =
        new Draft(
            StoredSession.shareable(target.seen(scenario.source()), progress),
            scenario.source().conditions(),
            matcher.wanted().check().written(),
            false);
    this.latest = best;
    this.text = new RecordedText(best.stored());
    WholeFile.makeFolder(folder);
  }

  /**
   * Gives the text of the file that it has written, and has seen fail.
   *
   * @param clientRules those that the client follows; null on the model
   */
  public String run(@Nullable Rules clientRules) {
    progress.accept("shrinking " + best.describe() + " for " + matcher.wanted().check().title());
    Search search = new Search(best, matcher, this);
    LateTasks.thin(search);
    LateTasks.unname(search);
    boolean needsInterface = !search.offer(Removals.withoutInterface(best));
    search.offer(text.replaced(best, List.of()));
    Draft whole = best;
    long failsAt = Math.min(matcher.wanted().nanos(), whole.stored().endNanos());
    // The slack is for a live log, whose frames are about to move.
    long slack = Math.min(failsAt + Times.SECOND, whole.stored().endNanos());
    boolean guessed =
        clientRules != null
            && whole.stored().header().live()
            && FailureMatcher.isCrash(matcher.wanted())
            && search.offerFirst(LastObjects.of(whole, failsAt, matcher.target().schema()));
    boolean flat =
        guessed
            || search.offerFirst(
                LongStream.of(slack, failsAt, whole.stored().endNanos())
                    .distinct()
                    .boxed()
                    .flatMap(end -> Flattening.of(whole.until(end), matcher.target().schema())));
    if (!flat) {
      search.offer(whole.until(failsAt));
      Removals.coarse(search, matcher.wanted().check());
      flat = search.offerFirst(Flattening.of(search.best(), matcher.target().schema()));
    }
    if (flat) {
      shrink(clientRules == null || needsInterface ? search : onModelFirst(search, clientRules));
    }
    text.thin(search);
    return finish(flat);
  }

  private void shrink(@Nullable Search search) {
    if (search == null) {
      return;
    }
    Timing.cut(search);
    if (!search.best().given()) {
      Removals.coarse(search, matcher.wanted().check());
      Removals.ofWidgets(search);
      if (search.small()) {
        search.offer(search.best().asGiven());
      }
    }
    if (search.best().given() && search.best().inputs() <= FEW) {
      if (matcher.target().client() != null && FailureMatcher.isCrash(matcher.wanted())) {
        // Each replay starts a client, and a crash seldom depends on a number.
        search.offerAtOnce(
            all -> {
              ValueSteps.resources(all);
              ValueSteps.simplify(all);
              Ids.shorten(all);
            });
      }
      // By now the frames are most of a replay's cost.
      ValueSteps.resources(search);
      Timing.squeeze(search);
    }
    thin(search);
    if (!search.best().given() && !search.offer(search.best().asGiven())) {
      return;
    }
    for (int round = 0; round < MOST_ROUNDS; round++) {
      text.thin(search);
      ValueSteps.resources(search);
      if (search.small()) {
        Timing.squeeze(search);
      }
      ValueSteps.simplify(search);
      LateTasks.unname(search);
      Ids.shorten(search);
      if (!search.small() || !thin(search)) {
        break;
      }
    }
    if (search.small()) {
      Timing.slow(search);
    }
  }

  /** Until no single thing can go. Gives whether any did. */
  private static boolean thin(Search search) {
    boolean any = false;
    while (Removals.fine(search)) {
      Timing.cut(search);
      any = true;
    }
    return any;
  }

  /** A client's replay costs a JVM. Gives the search that is left for the client, if any is. */
  private @Nullable Search onModelFirst(Search client, Rules rules) {
    Failure failure =
        new FailureMatcher(scenario, Target.MODEL, rules, matcher.wanted(), matcher.causes())
            .run(client.best());
    // The model and a client have their own words for a crash.
    if (failure == null || !(FailureMatcher.isCrash(failure) || matcher.keeps(failure))) {
      progress.accept(
          "the model does not fail in the same way, so every step is a replay through the client");
      return client;
    }
    progress.accept("the model fails in the same way, so it goes first");
    shrink(
        new Search(
            client.best(),
            new FailureMatcher(scenario, Target.MODEL, rules, failure, matcher.causes()),
            this));
    if (unconfirmed.isEmpty() || client.offer(unconfirmed.get(unconfirmed.size() - 1))) {
      return null;
    }
    progress.accept(
        "the client does not fail on the model's result, so it goes on from where they agree");
    for (int low = 0, high = unconfirmed.size() - 1; low < high; ) {
      int middle = (low + high) / 2;
      if (client.offer(unconfirmed.get(middle))) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    latest = client.best();
    return client;
  }

  @Override
  public void ran(FailureMatcher by) {
    replays++;
    clientReplays += by.target().client() == null ? 0 : 1;
    if (System.nanoTime() - spokeAt > QUIET_NANOS && !closed) {
      spokeAt = System.nanoTime();
      progress.accept(latest.describe() + ", after " + Numbers.count(replays, "replay"));
    }
  }

  @Override
  public void took(Draft draft, FailureMatcher by) {
    latest = draft;
    if (by.rules() == null) {
      best = draft;
    } else {
      unconfirmed.add(draft);
    }
  }

  private synchronized String finish(boolean flat) {
    if (closed) {
      return "";
    }
    closed = true;
    Path file = save(best);
    text.list(best.stored(), file, progress);
    matcher.requireSameIn(file);
    if (!best.given()) {
      progress.accept(
          "warning: "
              + (flat || !best.stored().header().live()
                  ? "the failure needs something that `given:` cannot say, or more than a scenario"
                      + " file holds"
                  : "the failure needs the recorded order of frames and loaders, which `given:`"
                      + " cannot say")
              + ", so the scenario keeps a log");
    }
    progress.accept(
        "wrote "
            + file
            + ", where the check still fails: "
            + best.describe()
            + ", after "
            + Numbers.count(replays + 2, "replay")
            + (matcher.target().client() == null
                ? ""
                : ", " + (clientReplays + 1) + " of them through the client"));
    return Inputs.readText(file, Integer.MAX_VALUE - 1);
  }

  private Path save(Draft draft) {
    return draft.given()
        ? WholeFile.addText(wantedFile, draft.text(scenario.name()))
        : draft.stored().write(wantedFile, scenario, draft.conditions(), List.of(draft.check()));
  }

  /** Writes the best so far, unless it has finished. Any thread may call this. */
  public synchronized void interrupt() {
    if (!closed) {
      closed = true;
      Draft draft = best;
      // Nothing has shown yet which of a recording's texts the failure needs.
      Draft blank = RecordedText.unnamed(text.replaced(draft, List.of()), List.of());
      progress.accept(
          "interrupted; wrote the best so far to "
              + save(blank)
              + (blank.equals(draft)
                  ? ", which can be shrunk further"
                  : ", with none of the recording's text, so it may no longer fail"));
    }
  }
}
