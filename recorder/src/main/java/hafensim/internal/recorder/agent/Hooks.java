package hafensim.internal.recorder.agent;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Observed;
import hafensim.internal.sim.input.Step;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Collection;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the rewritten client calls, on its own threads. No hook waits, does I/O or throws: a fault
 * ends the recording, and the game goes on. {@link HookSites} says where each one is.
 */
public final class Hooks {
  private static volatile @Nullable WriterThread writerThread;
  private static volatile @Nullable Build build;
  private static volatile @Nullable LiveProfile profile;
  private static volatile @Nullable Rewriter rewriter;

  /**
   * The JIT cannot see through an array, so the rare case stays out of the client's hottest loop.
   */
  private static final MethodHandle[] RARE = new MethodHandle[1];

  private Hooks() {}

  static void install(WriterThread writer, Build client, LiveProfile lines, Rewriter classes)
      throws ReflectiveOperationException {
    RARE[0] =
        MethodHandles.lookup()
            .findStatic(
                Hooks.class,
                "objectTickedRarely",
                MethodType.methodType(void.class, Object.class, Object.class, boolean.class));
    build = client;
    profile = lines;
    rewriter = classes;
    writerThread = writer;
  }

  private static void safely(Runnable hook) {
    WriterThread writer = writerThread;
    try {
      if (writer != null && writer.working()) {
        hook.run();
      }
    } catch (RuntimeException | LinkageError | OutOfMemoryError e) {
      requireNonNull(writer).giveUp("it hit a bug of its own: " + e);
    }
  }

  private static Tap tap(Object glob) {
    return (Tap) Peek.get(glob, HookSites.OURS);
  }

  private static Tap tapOf(Object owner) {
    return tap(Peek.get(owner, "glob"));
  }

  public static byte[] resourceCode(byte[] classFile) {
    Rewriter classes = rewriter;
    return classes == null ? classFile : classes.rewrite(classFile);
  }

  public static void keyPressed(Object event) {
    safely(() -> requireNonNull(writerThread).marks.see(event));
  }

  /** The client uses {@code Loading} to say "not yet", and some loops catch it. */
  public static void frameFailed(Throwable thrown) {
    if (!LoadedFacts.inherits(thrown.getClass(), "haven.Loading")) {
      failed(Observed.Ended.FRAME, thrown);
    }
  }

  /** A task that keeps its exception hands it to whoever asks for its result. */
  public static void taskFailed(Object task, Throwable thrown) {
    safely(
        () -> {
          if (!Peek.has(task, "capex") || !Peek.flag(task, "capex")) {
            Work.failed(thrown);
            failed(Observed.Ended.TASK, thrown);
          }
        });
  }

  /** This one hook waits, since its thread is ending. */
  public static void threadFailed(Throwable thrown) {
    failed(Observed.Ended.THREAD, thrown);
    safely(() -> Failures.awaitWriting(requireNonNull(writerThread).sessions));
  }

  private static void failed(Observed.Ended ended, Throwable thrown) {
    safely(() -> requireNonNull(writerThread).failures.note(ended, thrown, writerThread.sessions));
  }

  public static void ownSkyReady(Object type) {
    safely(() -> OwnSky.ready((Class<?>) type));
  }

  public static void sunPreviewed(@Nullable Object sun) {
    OwnSky.previewed(sun);
  }

  /** This runs for every swaying object in every frame. It only compares, and cannot fail. */
  public static void offsetGiven(@Nullable Object offset, @Nullable Object map) {
    Offset.answered(offset, map);
  }

  /** Much of a frame asks for the camera, so only a view's first answer looks anything up. */
  public static void centreFound(@Nullable Object centre, Object view, @Nullable Object ours) {
    if (ours instanceof ForkSettings settings) {
      settings.centre = centre;
    } else {
      safely(
          () -> {
            tapOf(view).frames.player.follow(view);
            ForkSettings settings = tapOf(view).frames.settings;
            settings.centre = centre;
            Peek.set(view, HookSites.OURS, settings);
          });
    }
  }

  public static void gridOffered(Object map, Object message) {
    onMap(map, tap -> tap.offered(message));
  }

  public static void gridTaken(Object map) {
    onMap(map, tap -> tap.taken(map));
  }

  public static void gridsTrimmed(Object map, Object from, Object to) {
    onMap(map, tap -> tap.trimmed(map, from, to));
  }

  public static void gridsDropped(Object map) {
    onMap(map, tap -> tap.dropped(map, Input.GridsDropped.ALL));
  }

  public static void tilesetLoaded(Object tileset, Object resource) {
    safely(() -> Tilesets.loaded(tileset, resource));
  }

  private static void onMap(Object map, Consumer<MapTap> hook) {
    safely(
        () -> {
          MapTap tap = requireNonNull(build).map() ? MapTap.of(map) : null;
          if (tap != null) {
            hook.accept(tap);
          }
        });
  }

  public static void sessionBegan(Object glob) {
    safely(
        () -> {
          Tap tap =
              new Tap(
                  glob,
                  requireNonNull(build),
                  requireNonNull(profile).reader(glob.getClass().getClassLoader()));
          Peek.set(glob, HookSites.OURS, tap);
          requireNonNull(writerThread).add(tap);
        });
  }

  public static void closed(Object session, boolean closed) {
    safely(() -> tapOf(session).closed = closed);
  }

  public static void message(Object session, Object message) {
    safely(() -> tapOf(session).network.message(message));
  }

  public static void blobBegan(Object glob, Object message) {
    safely(() -> tap(glob).network.blobBegan(message));
  }

  public static void branchBegan(Object glob) {
    safely(() -> tap(glob).network.branchBegan());
  }

  public static void branchEnded(Object glob) {
    safely(() -> tap(glob).network.branchEnded());
  }

  public static void blobEnded(Object glob) {
    safely(() -> tap(glob).network.blobEnded());
  }

  public static void clockUpdateBegan(double seconds, Object glob) {
    safely(() -> tap(glob).network.clockUpdateBegan(seconds));
  }

  public static void clockUpdateEnded(Object glob) {
    safely(() -> tap(glob).network.clockUpdateEnded());
  }

  public static void received(Object cache, Object delta) {
    safely(() -> tapOf(cache).network.received(delta));
  }

  public static void answered(@Nullable Object info, Object cache, Object delta) {
    safely(() -> tapOf(cache).network.answered(delta, info));
  }

  public static void frameBegan(double seconds, Object tap) {
    safely(() -> ((Tap) tap).frames.began(seconds));
  }

  public static void spawnerRan() {
    safely(FrameTap::spawnerRan);
  }

  public static void spawnerTicked(String resource) {
    safely(() -> FrameTap.spawnerTicked(resource));
  }

  public static void skyTicked(Object glob, Object tap) {
    safely(() -> ((Tap) tap).frames.skyTicked(glob));
  }

  public static void chaseBegan(Object glob, Object tap) {
    safely(() -> ((Tap) tap).frames.chaseBegan(glob));
  }

  public static void chaseEnded(Object glob, Object tap) {
    safely(() -> ((Tap) tap).frames.chaseEnded(glob));
  }

  public static void tickEnded(Object glob, Object tap) {
    safely(() -> ((Tap) tap).frames.tickEnded(glob));
  }

  public static void weatherWaits(Object tap) {
    safely(() -> ((Tap) tap).frames.weatherWaits());
  }

  public static void composed(Object glob, Object tap) {
    safely(() -> ((Tap) tap).frames.composed(glob));
  }

  public static void drawn(Object weathers, Object glob, Object tap) {
    safely(() -> ((Tap) tap).frames.drawn(glob, (Collection<?>) weathers));
  }

  public static void objectStarted(Object info) {
    safely(() -> Peek.set(info, HookSites.OURS, Peek.get(info, "frame")));
  }

  public static void objectMade(Object info) {
    safely(
        () -> {
          Object gob = Peek.orNull(info, "gob");
          if (gob != null) {
            Peek.set(
                gob,
                HookSites.OURS,
                new Tracked(
                    tapOf(gob),
                    Peek.number(info, "id").longValue(),
                    Peek.number(info, HookSites.OURS).intValue()));
          }
        });
  }

  public static void applying(Object gob, Object attribute) {
    safely(() -> Work.applying(gob, attribute));
  }

  public static void workBegan() {
    safely(Work::began);
  }

  public static void settingRead(int value, String key) {
    safely(() -> Work.settingRead(key, value));
  }

  public static void overlayAdded(Object overlay) {
    safely(() -> Work.overlayAdded(overlay));
  }

  public static void applied() {
    safely(Work::applied);
  }

  public static void withheld(Object gob) {
    safely(() -> Work.followed(gob, Step.WITHHOLD));
  }

  public static void replanted(Object gob) {
    safely(() -> Work.followed(gob, Step.REPLANT));
  }

  public static void joined(Object gob) {
    onTracked(gob, Tracked::joined);
  }

  public static void sceneChanged(Object gob) {
    onTracked(gob, Tracked::sceneChanged);
  }

  /** This runs whenever an object starts or stops moving, so the usual case only compares. */
  public static void attributeSet(Object gob, Object kind, @Nullable Object attribute) {
    if (kind instanceof Class<?> type && type.getName().equals(GobParts.SWAY)) {
      onTracked(gob, (tracked, unused) -> tracked.swayChanged(gob, attribute != null));
    } else if (kind instanceof Class<?> type && type.getName().equals(GobParts.DRAWABLE)) {
      onTracked(gob, (tracked, unused) -> tracked.countSprouts(attribute));
    }
  }

  public static void tickPutOff(Object gob) {
    onTracked(gob, Tracked::putOff);
  }

  public static void entering(Object gob) {
    safely(() -> Work.entering(gob));
  }

  /** An attribute that this thread left to wait for a resource is no part of this task. */
  public static void leaving(Object gob) {
    safely(Work::drop);
    onTracked(gob, (tracked, unused) -> tracked.leaving());
  }

  public static void left(Object gob) {
    onTracked(gob, Tracked::left);
  }

  /** A persistent overlay says that it is done in every frame, and only the first is news. */
  public static void spriteTicked(boolean done, Object overlay, boolean known) {
    if (done && !known) {
      safely(() -> Tracked.spriteEnded(overlay));
    }
  }

  /**
   * This runs for every object in every frame, so the usual case must touch nothing new. It has no
   * handler, since the JIT would compile that into the client's loop; the rare case catches its own
   * faults.
   */
  public static void objectTicked(Object gob, @Nullable Object ours, boolean changed)
      throws Throwable {
    if (changed || FrameTap.anyCounting) {
      RARE[0].invokeExact(gob, ours, changed);
    }
  }

  public static void objectTickedRarely(Object gob, @Nullable Object ours, boolean changed) {
    if (ours instanceof Tracked tracked) {
      safely(() -> tracked.ticked(gob, changed));
    }
  }

  /** An object that the client made for itself is none of the session's. */
  private static void onTracked(Object gob, BiConsumer<Tracked, Object> hook) {
    safely(
        () -> {
          if (Peek.orNull(gob, HookSites.OURS) instanceof Tracked tracked) {
            hook.accept(tracked, gob);
          }
        });
  }
}
