package hafensim.internal.replay.cli;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.resource.ResourceFinder;
import hafensim.internal.recorder.resource.ResourcePlace;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.serve.InterfaceTrial;
import hafensim.internal.replay.serve.Outline;
import hafensim.internal.replay.serve.ResourceFolder;
import hafensim.internal.replay.serve.ServedResources;
import hafensim.internal.replay.serve.ServedSession;
import hafensim.internal.replay.serve.Viewing;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that {@code serve} and {@code watch} share. */
final class ServeOptions {
  private static final double MOST_SPEED = 10_000;
  private static final String PLAYER = "player";

  @Parameters(paramLabel = "LOG", description = ReadOptions.LOG)
  Path file = Path.of("");

  @Option(
      names = "--from",
      paramLabel = "TIME",
      description = "Bring the world up to this time at once, and play from there.")
  String from = "0s";

  @Option(names = "--speed", paramLabel = "X", description = "Play X times as fast. Default: 1.")
  double speed = 1;

  @Option(
      names = "--follow",
      paramLabel = "ID",
      description = "The object that the camera keeps to. Default: player.")
  String follow = PLAYER;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description = "The size of the view. Default: 800x600.")
  String size = "800x600";

  @Option(names = "--exit", description = "End when the log does. Otherwise its last scene stays.")
  boolean exit;

  @Mixin ReadOptions reading = new ReadOptions();

  Source source(Console console) {
    Inputs.requireRereadable(file, "a server");
    return reading.source(file, console).whole();
  }

  /** The user's before a scenario's, which may be made up. */
  List<ResourcePlace> ownPlaces(Source source) {
    return Stream.concat(
            ResourcePlace.trusted(reading.resources).stream(), source.resources().stream())
        .filter(place -> !place.isGameCache())
        .distinct()
        .toList();
  }

  /**
   * Reads the log through, and says what cannot be shown of it.
   *
   * @param places where the client will find resources, besides its cache
   */
  ServedSession served(
      Source source,
      List<ResourcePlace> places,
      @Nullable ResourceFolder folder,
      InterfaceTrial trial,
      boolean waits,
      Console console) {
    Viewing viewing = viewing(waits);
    Outline outline = new Outline(source);
    Long followed = viewing.follow();
    if (followed != null && !outline.hasObject(followed)) {
      throw new BadInput("the session never has an object " + followed + " to follow");
    }
    if (!from.equals("end") && viewing.fromNanos() > outline.ending().nanos()) {
      console.warn(
          "the log ends at " + Times.format(outline.ending().nanos()) + ", before --from " + from);
    }

    List<ResourcePlace> all =
        Stream.concat(places.stream(), ResourcePlace.trusted(ResourceFinder.usualPlaces()).stream())
            .toList();
    ServedSession served =
        new ServedSession(
            source, outline, new ServedResources(outline, all, folder, trial), viewing);
    console.report(outline.ending());
    served.warnings().forEach(console::warn);
    served.limits().forEach(console::say);
    return served;
  }

  private Viewing viewing(boolean waits) {
    if (!(speed > 0 && speed <= MOST_SPEED)) {
      throw new BadInput("--speed is a number above 0, up to the limit of 10,000");
    }
    if (!size.matches("[1-9][0-9]{1,3}x[1-9][0-9]{1,3}")) {
      throw new BadInput("--size is a width and a height, as in 1280x720");
    }
    if (!follow.equals(PLAYER) && !follow.matches("-?[0-9]{1,18}")) {
      throw new BadInput("--follow is an object's id, or player");
    }
    int x = size.indexOf('x');
    return new Viewing(
        from.equals("end") ? Times.MAX_NANOS : Times.parse(from),
        speed,
        follow.equals(PLAYER) ? null : Long.valueOf(follow),
        Integer.parseInt(size.substring(0, x)),
        Integer.parseInt(size.substring(x + 1)),
        waits,
        exit);
  }

  /** A damaged log is shown up to the damage. */
  static int status(ServedSession served) {
    return served.outline().ending().damaged() ? Console.BAD_INPUT : Console.FINE;
  }
}
