package hafensim.internal.replay.analysis.explain;

import hafensim.internal.sim.input.Call;
import hafensim.internal.sim.input.Observed;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What kept a frame from ending, as the log shows it.
 *
 * @param methods where the frame's thread was: the deepest of the client's methods that most
 *     samples share, and then its callers
 * @param lock the class of the lock that it waited for; else empty
 * @param owner where the thread that had that lock was, likewise
 */
public record Holdup(Sort sort, List<String> methods, String lock, List<String> owner) {
  enum Sort {
    METHOD,
    LOCK,
    RENDERER,
    COLLECTOR,
    ASLEEP,
    /** The loop sleeps to keep to its limit, which is low for a window in the background. */
    PACING,
    UNKNOWN
  }

  /** The method that took a lock is seldom the deepest, so some callers are named too. */
  private static final int MOST_NAMED = 3;

  private static final Set<String> PACERS =
      Set.of("haven.UILoop$Frame.fin", "haven.GLPanel$Loop.run", "haven.JOGLPanel.run");
  private static final Pattern LOOP =
      Pattern.compile("haven\\.(UILoop|GLPanel|JOGLPanel)[\\w$]*\\.run");
  private static final Pattern DRIVER =
      Pattern.compile(
          "(jogamp\\.opengl|com\\.jogamp\\.opengl|org\\.lwjgl\\.opengl)\\..*|.*\\.swapbuffers");
  private static final Pattern WAITS_FOR_DRIVER =
      Pattern.compile("haven\\.(render\\.(gl|jogl|lwjgl)|UILoop\\$Fence)\\..*");

  /** One that no stack shows. */
  static Holdup of(Sort sort) {
    return new Holdup(sort, List.of(), "", List.of());
  }

  /** What most of these samples show. */
  static Holdup of(List<Observed.Sample> samples) {
    if (samples.isEmpty()) {
      return of(Sort.UNKNOWN);
    }
    List<Observed.Sample> alike = SampledStacks.commonest(samples, Holdup::sortOf);
    Sort sort = sortOf(alike.get(0));
    if (sort != Sort.LOCK) {
      List<String> methods = shared(alike, 0);
      boolean onlyTheLoop = methods.stream().allMatch(method -> LOOP.matcher(method).matches());
      return new Holdup(sort, onlyTheLoop ? List.of() : methods, "", List.of());
    }
    alike = SampledStacks.commonest(alike, sample -> sample.threads().get(0).lock());
    return new Holdup(
        sort, shared(alike, 0), alike.get(0).threads().get(0).lock(), shared(alike, 1));
  }

  /** What one sample shows, as a noun phrase. */
  public static String describe(Observed.Sample sample) {
    return of(List.of(sample)).toString();
  }

  private static List<String> shared(List<Observed.Sample> samples, int thread) {
    return SampledStacks.shared(
        samples.stream()
            .filter(sample -> thread < sample.threads().size())
            .map(sample -> SampledStacks.methods(sample.threads().get(thread).calls()))
            .toList());
  }

  static Sort sortOf(Observed.Sample sample) {
    Observed.Doing thread = sample.threads().get(0);
    List<Call> calls = thread.calls();
    String top = calls.isEmpty() ? "" : calls.get(0).name();
    String method = SampledStacks.methods(calls).stream().findFirst().orElse("");
    // A thread that is just waking counts as running.
    boolean waits =
        thread.state() != Observed.State.RUNNING || top.startsWith("java.lang.Object.wait");
    if (top.startsWith("java.lang.Thread.sleep") && PACERS.contains(method)) {
      return Sort.PACING;
    } else if (!sample.deadlock()
        && ((waits && WAITS_FOR_DRIVER.matcher(method).matches())
            || calls.stream().anyMatch(call -> DRIVER.matcher(call.name()).matches()))) {
      return Sort.RENDERER;
    }
    return thread.state() == Observed.State.BLOCKED ? Sort.LOCK : Sort.METHOD;
  }

  /** A noun phrase. */
  @Override
  public String toString() {
    return switch (sort) {
      case METHOD ->
          methods.isEmpty()
              ? "the frame's own work, in no one method"
              : "the method " + named(methods);
      case LOCK ->
          "a lock"
              + (lock.isEmpty() ? "" : " (" + lock + ")")
              + (methods.isEmpty() ? "" : " that " + methods.get(0) + " waits for")
              + (owner.isEmpty()
                  ? "; the log does not show what holds it"
                  : ", held by a thread in " + named(owner));
      case RENDERER ->
          "the renderer"
              + (methods.isEmpty() ? "" : ": the frame waits for it in " + methods.get(0));
      case COLLECTOR -> "the garbage collector";
      case ASLEEP -> "the machine, which was asleep or too busy to run the game";
      case PACING -> "the game's own limit on its frame rate";
      case UNKNOWN -> "something that the log does not show";
    };
  }

  private static String named(List<String> methods) {
    List<String> callers = methods.subList(1, Math.min(methods.size(), MOST_NAMED));
    return methods.get(0)
        + (callers.isEmpty() ? "" : " (under " + String.join(", ", callers) + ")");
  }
}
