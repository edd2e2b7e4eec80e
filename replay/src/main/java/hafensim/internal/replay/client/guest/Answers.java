package hafensim.internal.replay.client.guest;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.proto.LinkProto.Reply;
import hafensim.internal.recorder.proto.LinkProto.Request;
import hafensim.internal.recorder.proto.LinkProto.Start;
import hafensim.internal.recorder.proto.LinkProto.TableQuery;
import hafensim.internal.recorder.resource.ResourceFinder;
import hafensim.internal.replay.client.guest.boot.ClientLoader;
import hafensim.internal.replay.client.guest.drive.Driver;
import hafensim.internal.replay.client.guest.link.Fault;
import hafensim.internal.replay.client.guest.link.FieldCodec;
import hafensim.internal.replay.client.guest.link.LeaksCodec;
import hafensim.internal.replay.client.guest.link.StartCodec;
import hafensim.internal.replay.client.guest.link.TaskCodec;
import hafensim.internal.replay.client.guest.outside.Isolation;
import hafensim.internal.replay.client.guest.outside.JvmReset;
import hafensim.internal.replay.client.guest.read.Readings;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Table;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Starts one session after another, answers the host's questions about each, and ends it. */
final class Answers {
  private final JvmReset freshStart = new JvmReset();
  private ResourceFinder finder = new ResourceFinder(List.of());
  private @Nullable Driver driver;

  /** Each session is to find the JVM as it is now. */
  void noteFreshStart() {
    freshStart.note();
  }

  Driver driver() {
    return requireNonNull(driver);
  }

  /** Takes any request but a batch. */
  Reply to(Request request) {
    Reply.Builder reply = Reply.newBuilder();
    switch (request.getKindCase()) {
      case START -> {
        start(request.getStart());
        reply.setStatus(driver().status().encode());
      }
      case READ_FIELDS -> {
        List<Datum> values = driver().read(FieldCodec.decodeFields(request.getReadFields()));
        reply.setRows(FieldCodec.encodeRows(List.of(values)));
      }
      case READ_TABLE -> reply.setRows(FieldCodec.encodeRows(rows(request.getReadTable())));
      case READ_WIDGET ->
          reply.setRows(
              FieldCodec.encodeRows(
                  driver().look(all -> all.widgets.rowOf(request.getReadWidget()))));
      case CHANGED_GOBS -> reply.addAllChangedGobs(driver().look(all -> all.gobWatch.changed()));
      case QUEUED_TASKS ->
          reply.addAllQueuedTasks(
              driver().queuedTasks().stream().map(TaskCodec::encodeQueued).toList());
      case FIND_LEAKS -> reply.setLeaks(LeaksCodec.encode(driver().findLeaks()));
      case STATUS -> reply.setStatus(driver().status().encode());
      case TRY_LINES ->
          reply.addAllLineTrials(
              driver().look(Readings::tryLines).stream().map(FieldCodec::encodeTrial).toList());
      case END -> reply.setTakesAnother(end());
      case BATCH, KIND_NOT_SET -> throw new IllegalArgumentException(request.getKindCase().name());
    }
    return reply.build();
  }

  /** Takes whether the client was at an input or a frame. */
  Fault fault(Throwable thrown, boolean ticking) {
    return driver == null
        ? Fault.of(thrown, ticking, "", null, text -> text)
        : Fault.of(
            thrown,
            ticking,
            driver.startUpStage(),
            driver.missingLayers,
            driver::withoutRecordedText);
  }

  private void start(Start start) {
    finder = ResourceFinder.forClient(StartCodec.resources(start));
    ClientLoader.serve(start.getBuild());
    Isolation.copyIn(paths(start.getOwnFilesList()));
    driver =
        new Driver(
            paths(start.getClasspathList()),
            StartCodec.profile(start),
            finder,
            StartCodec.session(start));
    driver.begin();
  }

  private static List<Path> paths(List<String> names) {
    return names.stream().map(Path::of).toList();
  }

  private List<List<Datum>> rows(TableQuery query) {
    Set<Long> gobs = query.getSome() ? new HashSet<>(query.getGobsList()) : null;
    List<OwnField> own = query.getOwnColumnsList().stream().map(OwnField::new).toList();
    return driver()
        .look(
            all ->
                own.isEmpty()
                    ? all.rows(Table.valueOf(query.getTable()), gobs)
                    : all.objects(own, gobs));
  }

  /** Gives whether this JVM can run another session. */
  private boolean end() {
    boolean ended = driver().end();
    driver = null;
    finder.close();
    return ended && freshStart.restore();
  }
}
