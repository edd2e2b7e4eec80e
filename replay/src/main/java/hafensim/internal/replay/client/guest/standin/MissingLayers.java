package hafensim.internal.replay.client.guest.standin;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.boot.StackText;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.session.Resource;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Notes where the client's code has searched a blank or a stand-in for a layer that the real
 * resource may have. A failure there is no evidence of a fault in the client.
 */
public final class MissingLayers {
  private static final StackWalker STACK =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  /** A picture is often loaded through a helper or two. */
  private static final int NEAREST_CALLERS = 3;

  /** A look for a layer that was not there. */
  private record Miss(String className, String method, String resource) {}

  private final ClassLoader clientLoader;

  /** By name, how to tell the user what to supply in place of each file that we made. */
  private final Map<String, String> made = new HashMap<>();

  /** A resource's code may keep what it found, and fail on it much later. By class name. */
  private final Map<String, String> ofResourceCode = new HashMap<>();

  /** By class name, the last blank that it asked for. */
  private final Map<String, String> lastBlanks = new HashMap<>();

  /** The client's own code looks for many optional layers, so only the last look counts. */
  private @Nullable Miss lastMiss;

  /** The last of our skeletons that the client took. */
  private @Nullable String lastSkeleton;

  private long nanos;

  public MissingLayers(ClassLoader clientLoader) {
    this.clientLoader = clientLoader;
  }

  void gaveBlank(String name, int version) {
    String wanted = name + (version < 0 ? "" : " v" + version);
    made.put(name, wanted);
    STACK
        .walk(
            all ->
                all.filter(MissingLayers::isCaller)
                    .map(StackWalker.StackFrame::getClassName)
                    .filter(type -> !type.startsWith("haven.Resource"))
                    .limit(NEAREST_CALLERS)
                    .toList())
        .forEach(type -> lastBlanks.put(type, wanted));
  }

  void gaveStandIn(Resource resource) {
    ResourceFacts facts = resource.facts();
    // A plant's file has all that its code reads, so a crash on that is the real one.
    if (facts == null || facts.plant() == null) {
      String libraries =
          facts == null
              ? ""
              : facts.libraries().stream()
                  .map(library -> library.name() + " v" + library.version())
                  .collect(joining(", "));
      made.put(
          resource.name(),
          resource.describe()
              + (libraries.isEmpty() ? "" : " and its libraries (" + libraries + ")"));
    }
  }

  boolean isMade(Object resource) {
    return made.containsKey((String) Peek.get(resource, "name"));
  }

  /** The client has been given this answer for one of a resource's layers. */
  public void layerAsked(Object resource, @Nullable Object answer) {
    String wanted = made.get((String) Peek.get(resource, "name"));
    if (wanted == null) {
      return;
    }
    boolean missed =
        answer == null || (answer instanceof Collection<?> all && !all.iterator().hasNext());
    lastSkeleton = Peek.is(answer, "haven.Skeleton$Res") ? wanted : lastSkeleton;
    // Our skeleton is there, but has none of the real one's bones.
    if (missed || Peek.is(answer, "haven.Skeleton$Res")) {
      List<StackWalker.StackFrame> frames =
          STACK.walk(
              all -> all.filter(MissingLayers::isCaller).limit(StackText.MOST_FRAMES).toList());
      frames.stream()
          .filter(this::isResourceCode)
          .forEach(frame -> ofResourceCode.put(frame.getClassName(), wanted));
      if (missed && !frames.isEmpty()) {
        lastMiss = new Miss(frames.get(0).getClassName(), frames.get(0).getMethodName(), wanted);
      }
    }
  }

  private static boolean isCaller(StackWalker.StackFrame frame) {
    return frame.getDeclaringClass().getClassLoader() != null
        && !frame.getClassName().startsWith("hafensim.")
        && !(frame.getClassName().equals("haven.Resource")
            && frame.getMethodName().contains("layer"));
  }

  private boolean isResourceCode(StackWalker.StackFrame frame) {
    return frame.getClassName().startsWith("haven.res.")
        || !clientLoader.equals(frame.getDeclaringClass().getClassLoader());
  }

  /** The client begins on another message or frame. */
  public void begin(long nanos) {
    this.nanos = nanos;
    lastMiss = null;
  }

  /** The message for the user, if this failure may come from something that our files lack. */
  public Optional<String> explain(Throwable root) {
    return wantedFor(root)
        .map(
            wanted ->
                "cannot tell what the client does from "
                    + Times.format(nanos)
                    + " on, since its code failed on an empty resource or a stand-in from hafensim."
                    + " Supply "
                    + wanted
                    + " with --resources");
  }

  private Optional<String> wantedFor(Throwable root) {
    boolean ofAbsence =
        root instanceof NullPointerException
            || root instanceof NoSuchElementException
            || root.getClass().getName().equals("haven.Sprite$ResourceException")
            || root.getClass().getName().startsWith("haven.Resource$");
    // Code that cuts a picture up takes it for the size of the real one.
    boolean ofSize =
        Stream.of(root.getStackTrace())
            .limit(1)
            .anyMatch(top -> top.getClassName().matches("(java|sun)\\.awt\\.image\\..*"));
    for (StackTraceElement frame : root.getStackTrace()) {
      if (ofSize && lastBlanks.containsKey(frame.getClassName())) {
        return Optional.of(lastBlanks.get(frame.getClassName()));
      }
      if (ofAbsence
          && lastMiss != null
          && frame.getClassName().equals(lastMiss.className())
          && frame.getMethodName().equals(lastMiss.method())) {
        return Optional.of(lastMiss.resource());
      }
      // A real model names the bones that move it.
      if (lastSkeleton != null
          && frame.getClassName().equals("haven.PoseMorph")
          && frame.getMethodName().equals("mkperm")) {
        return Optional.of(lastSkeleton);
      }
      if (ofResourceCode.containsKey(frame.getClassName())) {
        return Optional.of(ofResourceCode.get(frame.getClassName()));
      }
    }
    return root instanceof ClassCastException
            && String.valueOf(root.getMessage()).contains(SpriteClasses.PREFIX)
        ? Optional.of("the resources of that object")
        : Optional.empty();
  }
}
