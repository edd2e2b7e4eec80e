package hafensim.internal.replay.engine;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.View;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Lets a real client run further frames while earlier ones are being read. It runs past a frame
 * only if it knows which values will be read there.
 */
final class WorkAhead {
  /** Fixed, so that how far a client has run never depends on the machine. */
  private static final int MOST_FRAMES = 512;

  private static final int MOST_INPUTS = 8192;

  /** A batch on its way, with a frame for each of its {@code keep}s. */
  private static final class Sent {
    final RemoteEngine.Batch batch;
    final List<Frame> frames = new ArrayList<>();
    final List<KeptView> views = new ArrayList<>();

    /** Whether the client has to stay at its last frame. */
    boolean waits;

    /** What reading the log threw after that frame. */
    @Nullable BadInput unreadable;

    Sent(RemoteEngine.Batch batch) {
      this.batch = batch;
    }
  }

  private final FrameLoop loop;
  private final RemoteEngine engine;
  private final UnaryOperator<View> narrow;
  private final Queue<Frame> ready = new ArrayDeque<>();

  /** What was read of the last frame that the client waited at is fetched along with the next. */
  private final Set<Field> lastRead = Field.newSet();

  private Function<Frame, @Nullable List<Field>> willRead = frame -> null;
  private long untilNanos = Frame.END;
  private @Nullable Sent sent;
  private boolean over;
  private @Nullable RuntimeException failure;
  private long failedNanos;
  private List<Event> failedInputs = List.of();

  WorkAhead(FrameLoop loop, RemoteEngine engine, UnaryOperator<View> narrow) {
    this.loop = loop;
    this.engine = engine;
    this.narrow = narrow;
  }

  void expect(long lastNanos, Function<Frame, @Nullable List<Field>> reads) {
    untilNanos = lastNanos;
    willRead = engine.mayWorkAhead() ? reads : willRead;
  }

  /** Null at the end. A failure is thrown once the frames before it have been given. */
  @Nullable Frame next() {
    while (ready.isEmpty()) {
      if (failure != null) {
        throw failure;
      } else if (sent == null && over) {
        return null;
      }
      collect(sent == null ? send() : sent);
    }
    return ready.remove();
  }

  long failedNanos() {
    return failedNanos;
  }

  /** Those that the client had been given since its last whole frame. */
  List<Event> failedInputs() {
    return failedInputs;
  }

  private void collect(Sent done) {
    RemoteEngine.Results results = done.batch.await();
    for (int i = 0; i < results.kept().size(); i++) {
      done.views.get(i).fill(results.kept().get(i));
      ready.add(done.frames.get(i));
    }
    failure = results.failure() != null ? results.failure() : done.unreadable;
    failedNanos = results.failedNanos();
    if (results.failure() != null) {
      Frame frame = done.frames.stream().skip(results.kept().size()).findFirst().orElse(null);
      failedInputs =
          (frame == null ? loop.given() : frame.inputs())
              .stream()
                  .filter(
                      event ->
                          event.nanos() <= failedNanos
                              || (frame != null && frame.nanos() == failedNanos))
                  .toList();
    }
    sent = failure == null && !done.waits && !over ? send() : null;
  }

  private Sent send() {
    Sent next = new Sent(engine.batch());
    try {
      for (int inputs = 0;
          !over && !next.waits && next.frames.size() < MOST_FRAMES && inputs < MOST_INPUTS; ) {
        KeptView view = new KeptView(engine);
        Frame frame = loop.next(next.batch, narrow.apply(view));
        over = frame == null;
        if (frame != null) {
          inputs += frame.inputs().size();
          add(next, frame.with(List.copyOf(frame.inputs()), frame.view()), view);
        }
      }
    } catch (BadInput e) {
      next.unreadable = e;
    }
    next.batch.end();
    return next;
  }

  private void add(Sent next, Frame frame, KeptView view) {
    List<Field> fields = willRead.apply(frame);
    next.waits = fields == null || frame.nextNanos() > untilNanos;
    if (fields == null) {
      fields = List.copyOf(lastRead);
      lastRead.clear();
      view.readsOn(lastRead);
    }
    view.expect(fields);
    next.batch.keep(fields);
    next.frames.add(frame);
    next.views.add(view);
  }
}
