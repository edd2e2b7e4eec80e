package hafensim.internal.replay.client.guest;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.profile.LineTrials;
import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.recorder.resource.ResourceFinder;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Table;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The guest's entry point. It answers the engine's requests, one at a time, until its pipe closes.
 */
public final class Guest {
  /** Writes what was asked for, once the client has given it. */
  private interface Answer {
    void write() throws IOException;
  }

  /** The property that shows what the client prints. */
  public static final String SHOW_OUTPUT = "hafensim.clientOutput";

  public static final long ENDLESS_PATIENCE = -1;

  private final Link link =
      new Link(
          new FileInputStream(FileDescriptor.in),
          new Packets.Out(new FileOutputStream(FileDescriptor.out)));
  private @Nullable Driver driver;

  private Guest() {}

  /** Takes how long the client may work on one request, in nanoseconds, and an {@link Exit}. */
  public static void main(String[] arguments) {
    Exit exit = Exit.valueOf(arguments[1]);
    try {
      Isolation.enter();
      new Guest().serve(Long.parseLong(arguments[0]), exit);
    } catch (IOException | RuntimeException | Error e) {
      // Usually the engine has finished with us, and nobody reads this.
      System.err.println("the guest stops: " + e);
    } finally {
      exit.now();
    }
  }

  private void serve(long patienceNanos, Exit exit) throws IOException {
    // This tells the engine that the JVM has taken its flags.
    link.write(Link.Reply.DONE);
    link.out.flush();
    if (!Boolean.getBoolean(SHOW_OUTPUT)) {
      // It goes to a file, which a talkative client must not fill.
      System.err.close();
    }
    Watchdog watchdog = new Watchdog(patienceNanos, lines -> fail(Link.Reply.HUNG, lines), exit);
    while (true) {
      Link.Request request = link.read(Link.Request.class);
      Supplier<Answer> work = read(request);

      try {
        Answer answer = watchdog.watch(work, request == Link.Request.START);
        link.write(Link.Reply.DONE);
        answer.write();
        link.out.flush();
      } catch (RuntimeException | Error e) {
        Fault fault =
            Fault.of(
                e,
                request == Link.Request.APPLY || request == Link.Request.FRAME,
                driver == null ? null : driver.missingLayers);
        fail(fault.reply(), fault.lines());
      }
    }
  }

  private void fail(Link.Reply reply, List<String> lines) {
    try {
      link.write(reply);
      link.write(lines, link::write);
      link.out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Supplier<Answer> read(Link.Request request) throws IOException {
    return switch (request) {
      case START ->
          start(
              readPaths(),
              readPaths(),
              new ProfileCodec(link).read(),
              link.read(Ordering.class),
              link.in.readLong());
      case APPLY -> apply(link.readEvent());
      case FRAME -> frame(link.in.readLong(), link.readList(link::readEvent), readFields());
      case READ -> {
        List<Field> fields = readFields();
        yield () -> values(fields);
      }
      case ROWS -> rows(link.read(Table.class), gob -> true);
      case ROWS_OF_SOME -> rows(link.read(Table.class), link.readIds()::contains);
      case CHANGED_GOBS -> this::changedGobs;
      case STATUS -> this::status;
      case TRY_LINES -> this::tryLines;
    };
  }

  private List<Path> readPaths() throws IOException {
    return link.readList(() -> Path.of(link.readText()));
  }

  private List<Field> readFields() throws IOException {
    return link.readList(link::readField);
  }

  private Driver driver() {
    return requireNonNull(driver);
  }

  private Supplier<Answer> start(
      List<Path> classpath,
      List<Path> resources,
      Profile profile,
      Ordering ordering,
      long originNanos) {
    return () -> {
      driver =
          new Driver(
              new Client(classpath), profile, new ResourceFinder(resources), ordering, originNanos);
      return status();
    };
  }

  private Supplier<Answer> apply(Event event) {
    return () -> {
      driver().apply(event);
      return () -> {};
    };
  }

  private Supplier<Answer> frame(long nanos, List<Event> inside, List<Field> wanted) {
    return () -> {
      driver().frame(nanos, inside);
      return values(wanted);
    };
  }

  private Answer values(List<Field> fields) {
    List<Datum> values = driver().read(fields);
    return () -> link.write(values, link::write);
  }

  private Supplier<Answer> rows(Table table, LongPredicate gobs) {
    return () -> {
      List<List<Datum>> rows = driver().readings.rows(table, gobs);
      return () -> link.write(rows, row -> link.write(row, link::write));
    };
  }

  private Answer changedGobs() {
    Set<Long> ids = driver().readings.gobWatch.changed();
    return () -> link.write(ids, link.out::writeLong);
  }

  private Answer status() {
    Status status = driver().status();
    return () -> status.write(link);
  }

  private Answer tryLines() {
    List<LineTrials.Result> results = driver().readings.tryLines();
    return () ->
        link.write(
            results,
            result -> {
              link.write(result.name());
              link.out.writeBoolean(result.setting());
              link.write(result.value());
              link.write(result.mistake());
            });
  }
}
