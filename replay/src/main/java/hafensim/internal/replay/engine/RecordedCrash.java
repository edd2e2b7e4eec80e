package hafensim.internal.replay.engine;

import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.input.Call;
import hafensim.internal.sim.input.Observed;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a log says went wrong in its live client: an exception, or a frame that never ends.
 *
 * @param nanos when it was thrown, or when that frame began
 * @param seen a {@link Observed.Failure}, or the last {@link Observed.Sample} of that frame
 * @param calls the client's part of the stack, from the method that failed down
 * @param before the inputs just before it, a line each
 */
public record RecordedCrash(long nanos, Observed seen, List<Call> calls, List<String> before) {
  /** Further down, a replay calls the client in ways of its own. */
  private static final int COMPARED_CALLS = 3;

  /** Such as: java.lang.NullPointerException in haven.MapView.draw. */
  public String what() {
    String how =
        seen instanceof Observed.Failure failure
            ? failure.root().type()
            : isDeadlock() ? "a deadlock" : "a hang";
    return how + (calls.isEmpty() ? "" : " in " + calls.get(0).name());
  }

  public boolean isDeadlock() {
    return seen instanceof Observed.Sample sample && sample.deadlock();
  }

  /** Line numbers do not count, since they change from build to build. */
  boolean isLike(Outcome.Crash replayed) {
    List<String> theirs = replayed.methods();
    List<String> ours = calls.stream().map(call -> Outcome.Crash.method(call.name())).toList();
    if (ours.isEmpty() || theirs.isEmpty()) {
      return false;
    }
    if (!(seen instanceof Observed.Failure failure)) {
      return replayed.isHang() && theirs.contains(ours.get(0));
    }
    String type = failure.root().type();
    // A recursion can overflow in any of its methods.
    return replayed.isOf(type)
        && (type.equals(StackOverflowError.class.getName())
            ? !Collections.disjoint(theirs, ours.subList(0, Math.min(ours.size(), COMPARED_CALLS)))
            : IntStream.range(0, Math.min(COMPARED_CALLS, Math.min(ours.size(), theirs.size())))
                .allMatch(
                    i ->
                        ours.get(i).equals(theirs.get(i))
                            || calls.get(i).type().equals(Call.OTHER)));
  }

  @Override
  public String toString() {
    return what() + " at " + Numbers.time(nanos);
  }
}
