package hafensim.internal.replay.analysis.explain;

import static java.util.Objects.requireNonNull;

import hafensim.internal.replay.engine.History;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.engine.RecordedCrash;
import hafensim.internal.replay.engine.RecordedCrashes;
import hafensim.internal.replay.engine.Recurrence;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Call;
import hafensim.internal.sim.input.Observed;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Describes the crashes that a log recorded, and the crash of its replay. */
final class Crashes {
  private static final int MOST_CALLS = 12;
  private static final Grade CHECKED = new Grade(true, Map.of("crash", "false"));

  private Crashes() {}

  /** One that the replay has reproduced is told once. Takes the history of the replay. */
  static List<Incident> of(Outcome outcome, History history) {
    List<Incident> all = new ArrayList<>();
    outcome.recorded().forEach(crash -> all.add(recorded(crash, outcome)));
    Outcome.Crash replayed = outcome.crash();
    if (replayed != null && !outcome.reproducesACrash()) {
      List<String> details = new ArrayList<>(replayed.stack());
      details.add(
          "the last whole frame is "
              + outcome.frames()
              + ", at "
              + Times.format(outcome.lastFrameNanos()));
      history.crashed(replayed);
      details.addAll(justBefore(history.describe()));
      all.add(
          new Incident(
              Kind.CLIENT_CRASH,
              replayed.nanos(),
              replayed.nanos(),
              0,
              "The game crashes: " + replayed.what() + ".",
              details,
              "--at end",
              CHECKED,
              CauseHints.NONE));
    }
    return all;
  }

  private static Incident recorded(RecordedCrash crash, Outcome outcome) {
    Recurrence recurrence = Recurrence.of(crash, outcome);
    List<String> details = new ArrayList<>();
    String message;
    long toNanos = crash.nanos();
    if (crash.seen() instanceof Observed.Failure failure) {
      message = "The live client threw " + crash.what() + ", which ended " + ended(failure) + ".";
      for (Observed.Thrown thrown : failure.chain()) {
        details.add((details.isEmpty() ? "" : "caused by ") + thrown.type());
        details.addAll(stack(thrown.calls()));
      }
    } else {
      Observed.Sample sample = (Observed.Sample) crash.seen();
      toNanos += sample.intoNanos();
      Holdup holdup = Holdup.of(List.of(sample));
      message =
          "The live client's last frame never ended: "
              + crash.what()
              + "."
              + (holdup.sort() == Holdup.Sort.METHOD ? "" : " It was held up by " + holdup + ".");
      for (Observed.Doing thread : sample.threads()) {
        details.add(
            (details.isEmpty() ? "the frame thread " : "the owner of that lock ") + doing(thread));
        details.addAll(stack(thread.calls()));
      }
    }
    details.addAll(justBefore(crash.before()));
    return new Incident(
        Kind.CLIENT_CRASH,
        crash.nanos(),
        toNanos,
        0,
        message + " " + replay(recurrence, outcome),
        details,
        Incident.at(Math.min(crash.nanos(), outcome.ending().nanos())),
        // A scenario of a crash that this build does not have would pass.
        recurrence == Recurrence.NOT_TRIED || recurrence == Recurrence.ALIKE
            ? CHECKED
            : Grade.FAULT_OF_THE_INPUT,
        new CauseHints(crash.what() + recurrence, List::of, null));
  }

  private static String replay(Recurrence recurrence, Outcome outcome) {
    return switch (recurrence) {
      case NOT_TRIED ->
          "Whether a replay reproduces it was not tried; add --client with the build that crashed.";
      case ALIKE ->
          "The replay reproduces it, at "
              + Numbers.time(requireNonNull(outcome.crash()).nanos())
              + ".";
      case OTHER_CRASH_FIRST ->
          "The replay does not reproduce it, but crashes in another way first.";
      case NONE ->
          "The replay does not reproduce it: this build has a fix or is another client, or the"
              + " crash needs something that the log does not hold.";
    };
  }

  private static String ended(Observed.Failure failure) {
    return switch (failure.ended()) {
      case FRAME -> "a frame";
      case TASK -> "a loader's task";
      case THREAD -> "a thread";
    };
  }

  private static String doing(Observed.Doing thread) {
    String lock = thread.lock().isEmpty() ? "" : " of the class " + thread.lock();
    return switch (thread.state()) {
      case RUNNING -> "runs";
      case BLOCKED -> "waits for a lock" + lock;
      case WAITING -> lock.isEmpty() ? "waits" : "waits on an object" + lock;
    };
  }

  /** The top call, even if it is the JDK's, and then the client's. */
  private static List<String> stack(List<Call> calls) {
    return Stream.concat(
            calls.stream().limit(1),
            RecordedCrashes.ofTheClient(calls.stream().skip(1).toList()).stream())
        .limit(MOST_CALLS)
        .map(call -> "at " + call)
        .toList();
  }

  private static List<String> justBefore(List<String> inputs) {
    return inputs.stream().map(line -> "before it: " + line).toList();
  }
}
