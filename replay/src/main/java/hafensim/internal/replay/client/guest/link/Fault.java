package hafensim.internal.replay.client.guest.link;

import hafensim.internal.recorder.profile.ThrownByClient;
import hafensim.internal.recorder.proto.LinkProto.Failure;
import hafensim.internal.replay.client.guest.boot.StackText;
import hafensim.internal.replay.client.guest.boot.Undrivable;
import hafensim.internal.replay.client.guest.boot.WhileTaking;
import hafensim.internal.replay.client.guest.outside.Guards;
import hafensim.internal.replay.client.guest.standin.MissingLayers;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.ClientCrash;
import java.io.FileNotFoundException;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Describes an exception in the guest in terms that the user can act on.
 *
 * @param lines what happened, and then the client's part of the stack
 */
public record Fault(Failure.Kind kind, List<String> lines) {
  /** How a crash begins that is none of the client's code. */
  public static final String IN_STAND_IN = "in our stand-in, ";

  /**
   * Tells which it is.
   *
   * @param ticking whether the client was at a message or a frame, so that a player's would have
   *     crashed too
   * @param stage what it was doing if it had not yet started, or else empty
   * @param missingLayers null until the client has started
   * @param hideText takes what is private out of an exception's text
   */
  public static Fault of(
      Throwable thrown,
      boolean ticking,
      String stage,
      @Nullable MissingLayers missingLayers,
      UnaryOperator<String> hideText) {
    List<Throwable> chain = ExceptionUtils.getThrowableList(thrown);
    Throwable root = chain.get(chain.size() - 1);
    List<String> lines = StackText.lines(root.getStackTrace());
    String where = hideText.apply(root.toString()) + (lines.isEmpty() ? "" : " " + lines.get(0));
    Optional<String> ours =
        missingLayers == null || root instanceof BadInput || root instanceof ClientCrash
            ? Optional.empty()
            : missingLayers.explain(root);
    if (ours.isPresent()) {
      return new Fault(Failure.Kind.REFUSED, List.of(ours.get() + ". It threw " + where));
    }
    if (chain.stream().anyMatch(Guards::isRefusal) || root instanceof java.awt.HeadlessException) {
      return new Fault(
          Failure.Kind.REFUSED,
          List.of(
              "cannot tell what this client does, since it needs something that a replay does not"
                  + " have. It threw "
                  + where));
    }

    for (Throwable each : chain) {
      String message = String.valueOf(each.getMessage());
      if (each instanceof BadInput) {
        return new Fault(
            each instanceof Undrivable ? Failure.Kind.UNDRIVABLE : Failure.Kind.REFUSED,
            List.of(message));
      } else if (each instanceof ClientCrash crash && !crash.stack().isEmpty()) {
        return new Fault(
            Failure.Kind.CRASHED,
            Stream.concat(Stream.of(message), crash.stack().stream()).toList());
      } else if (each instanceof ClientCrash) {
        return new Fault(Failure.Kind.CRASHED, List.of(IN_STAND_IN + message));
      } else if (each instanceof UnsupportedClassVersionError) {
        return undrivable(
            "it was built for a newer Java than "
                + Runtime.version().feature()
                + "; set JAVA_HOME to one");
      } else if (each instanceof NoClassDefFoundError
          && each.getCause() instanceof ClassNotFoundException) {
        return undrivable(
            "it needs the class "
                + message.replace('/', '.')
                + "; add the client's libraries to the classpath, as with lib/*");
      } else if (each instanceof IncompatibleClassChangeError || each instanceof VerifyError) {
        return undrivable(
            "its classes do not fit together: "
                + each.toString().lines().findFirst().orElseThrow());
      }
    }
    if (!ticking && !(thrown instanceof ThrownByClient)) {
      return undrivable((stage.isEmpty() ? "" : "while " + stage + ", ") + "it throws " + where);
    }
    Throwable shown = root instanceof FileNotFoundException ? beforeTheLoad(chain) : root;
    return new Fault(
        Failure.Kind.CRASHED,
        Stream.of(
                Stream.of(hideText.apply(shown.toString())),
                chain.stream()
                    .filter(WhileTaking.class::isInstance)
                    .map(each -> String.valueOf(each.getMessage())),
                StackText.lines(shown.getStackTrace()).stream())
            .flatMap(part -> part)
            .toList());
  }

  /**
   * The root of a failed load is only the last place that lacked the file. What matters is the code
   * that needed the resource.
   */
  private static Throwable beforeTheLoad(List<Throwable> chain) {
    return chain.stream()
        .takeWhile(each -> !each.getClass().getName().equals("haven.Resource$LoadException"))
        .reduce((outer, inner) -> inner)
        .orElse(chain.get(0));
  }

  private static Fault undrivable(String why) {
    return new Fault(Failure.Kind.UNDRIVABLE, List.of(why));
  }
}
