package hafensim.internal.replay.analysis.explain;

import hafensim.internal.sim.input.Call;
import hafensim.internal.sim.input.Observed;
import java.util.List;
import java.util.stream.Stream;

/** Scripted samples. A stack is its methods with spaces between, the top first. */
public final class Samples {
  private static final String LOOP = " haven.UILoop.run java.lang.Thread.run";
  private static final String DRAW = " haven.MapView.draw haven.UI.draw" + LOOP;

  private Samples() {}

  public static Observed.Sample running(String top) {
    return of(doing(Observed.State.RUNNING, "", top + DRAW));
  }

  public static Observed.Sample blocked(String top, String owner) {
    return of(
        doing(Observed.State.BLOCKED, "haven.MapFile", top + DRAW),
        doing(Observed.State.RUNNING, "", owner + " java.lang.Thread.run"));
  }

  static Observed.Sample waiting(String stack) {
    return of(doing(Observed.State.WAITING, "", stack + LOOP));
  }

  static Observed.Sample pacing() {
    return waiting("java.lang.Thread.sleep haven.UILoop$Frame.fin");
  }

  static Observed.Sample atFence() {
    return waiting("java.lang.Object.wait haven.render.gl.Fence.waitfor");
  }

  private static Observed.Sample of(Observed.Doing... threads) {
    return new Observed.Sample(Observed.SLOW_FRAME_NANOS, List.of(threads), false);
  }

  private static Observed.Doing doing(Observed.State state, String lock, String stack) {
    return new Observed.Doing(state, lock, Stream.of(stack.split(" ")).map(Samples::call).toList());
  }

  private static Call call(String name) {
    int dot = name.lastIndexOf('.');
    return new Call(name.substring(0, dot), name.substring(dot + 1), 0);
  }
}
