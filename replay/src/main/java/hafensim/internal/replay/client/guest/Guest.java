package hafensim.internal.replay.client.guest;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.profile.LineTrials;
import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.recorder.resource.ResourceFinder;
import hafensim.internal.recorder.resource.ResourcePlace;
import hafensim.internal.replay.client.guest.boot.ClientLoader;
import hafensim.internal.replay.client.guest.drive.Driver;
import hafensim.internal.replay.client.guest.link.Fault;
import hafensim.internal.replay.client.guest.link.Link;
import hafensim.internal.replay.client.guest.link.Packets;
import hafensim.internal.replay.client.guest.link.ProfileCodec;
import hafensim.internal.replay.client.guest.link.Status;
import hafensim.internal.replay.client.guest.outside.FreshStart;
import hafensim.internal.replay.client.guest.outside.Isolation;
import hafensim.internal.replay.client.guest.read.Readings;
import hafensim.internal.replay.engine.SessionStart;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Table;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The guest's entry point. It answers the engine's requests until its pipe closes, for one session
 * after another.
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
  private final List<List<Datum>> kept = new ArrayList<>();
  private List<Field> keptFields = List.of();
  private int stepsDone;

  /** Of a step since the last reply. */
  private @Nullable Fault failure;

  private @Nullable Driver driver;
  private ResourceFinder finder = new ResourceFinder(List.of());

  private final FreshStart freshStart = new FreshStart();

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
    Watchdog watchdog = new Watchdog(patienceNanos, this::lastWords, exit);
    freshStart.note();
    while (true) {
      Link.Request request = link.read(Link.Request.class);
      Supplier<Answer> work = read(request);
      Answer answer = () -> {};
      boolean step = request == Link.Request.APPLY || request == Link.Request.FRAME;
      try {
        answer = failure == null ? watchdog.watch(work, request == Link.Request.START) : answer;
        stepsDone += step && failure == null ? 1 : 0;
      } catch (RuntimeException | Error e) {
        if (Boolean.getBoolean(SHOW_OUTPUT)) {
          e.printStackTrace();
        }
        failure =
            driver == null
                ? Fault.of(e, step, "", null)
                : Fault.of(e, step, driver.startUpStage(), driver.missingLayers);
      }
      if (!step && request != Link.Request.KEEP && request != Link.Request.KEEP_SAME) {
        reply(answer);
      }
    }
  }

  private void reply(Answer answer) throws IOException {
    link.writeKept(kept);
    if (failure == null) {
      link.write(Link.Reply.DONE);
      answer.write();
    } else {
      link.write(failure.reply());
      link.out.writeInt(stepsDone);
      link.write(failure.lines(), link::write);
    }
    link.out.flush();
    kept.clear();
    stepsDone = 0;
    failure = null;
  }

  /** Takes no lines if the client is ending its process, whose status then tells the rest. */
  private void lastWords(List<String> lines) {
    // The engine may still be writing its batch, and reads nothing until that is out.
    Thread drain =
        new Thread(
            () -> {
              try {
                link.in.transferTo(OutputStream.nullOutputStream());
              } catch (IOException closed) {
                // Then it is not writing.
              }
            });
    drain.setDaemon(true);
    drain.start();
    failure = new Fault(Link.Reply.HUNG, lines);
    try {
      reply(() -> {});
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Supplier<Answer> read(Link.Request request) throws IOException {
    return switch (request) {
      case START ->
          start(
              link.readText(),
              readPaths(),
              readPaths(),
              link.readList(link::readResourcePlace),
              new ProfileCodec(link).read(),
              link.readStart());
      case APPLY -> apply(link.readEvent());
      case FRAME -> frame(link.in.readLong(), link.readList(link::readEvent));
      case KEEP, KEEP_SAME -> {
        keptFields = request == Link.Request.KEEP ? readFields() : keptFields;
        yield this::keep;
      }
      case COLLECT -> () -> () -> {};
      case READ -> {
        List<Field> fields = readFields();
        yield () -> values(fields);
      }
      case ROWS -> rows(link.read(Table.class), null);
      case ROWS_OF_SOME -> rows(link.read(Table.class), link.readIds());
      case CHANGED_GOBS -> this::changedGobs;
      case STATUS -> this::status;
      case TRY_LINES -> this::tryLines;
      case END -> this::end;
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
      String build,
      List<Path> classpath,
      List<Path> ownFiles,
      List<ResourcePlace> resources,
      Profile profile,
      SessionStart start) {
    return () -> {
      finder = ResourceFinder.forClient(resources);
      ClientLoader.serve(build);
      Isolation.copyIn(ownFiles);
      driver = new Driver(classpath, profile, finder, start);
      driver.begin();
      return status();
    };
  }

  private Supplier<Answer> apply(Event event) {
    return () -> {
      driver().apply(event);
      return () -> {};
    };
  }

  private Supplier<Answer> frame(long nanos, List<Event> inside) {
    return () -> {
      driver().frame(nanos, inside);
      return () -> {};
    };
  }

  private Answer keep() {
    kept.add(driver().read(keptFields));
    return () -> {};
  }

  private Answer end() {
    boolean ended = driver().end();
    driver = null;
    finder.close();
    boolean fresh = ended && freshStart.restore();
    return () -> link.out.writeBoolean(fresh);
  }

  private Answer values(List<Field> fields) {
    List<Datum> values = driver().read(fields);
    return () -> link.write(values, link::write);
  }

  private Supplier<Answer> rows(Table table, @Nullable Set<Long> gobs) {
    return () -> {
      List<List<Datum>> rows = driver().look(all -> all.rows(table, gobs));
      return () -> link.write(rows, row -> link.write(row, link::write));
    };
  }

  private Answer changedGobs() {
    Set<Long> ids = driver().look(all -> all.gobWatch.changed());
    return () -> link.write(ids, link.out::writeLong);
  }

  private Answer status() {
    Status status = driver().status();
    return () -> status.write(link);
  }

  private Answer tryLines() {
    List<LineTrials.Result> results = driver().look(Readings::tryLines);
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
