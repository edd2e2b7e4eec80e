package hafensim.internal.recorder.agent;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.Peek;
import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the offset at which a fork draws one session's map. The fork computes it for every swaying
 * object in every frame, so the hook only stores it here, and the agent reads it once a frame.
 */
final class Offset extends WeakReference<@Nullable Object> {
  private static final AtomicReference<Offset[]> ALL = new AtomicReference<>(new Offset[0]);

  private volatile @Nullable Object answer;

  private Offset(@Nullable Object map) {
    super(map);
  }

  static Offset of(Object glob) {
    Offset offset = new Offset(Peek.has(glob, "map") ? Peek.orNull(glob, "map") : null);
    ALL.updateAndGet(
        all ->
            Stream.concat(Stream.of(all).filter(each -> !each.refersTo(null)), Stream.of(offset))
                .toArray(Offset[]::new));
    return offset;
  }

  static void answered(@Nullable Object answer, @Nullable Object map) {
    for (Offset each : requireNonNull(ALL.get())) {
      if (each.answer != answer && each.refersTo(map)) {
        each.answer = answer;
      }
    }
  }

  @Nullable Object answer() {
    return answer;
  }
}
