package hafensim.internal.replay.client.host;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.profile.LineTrials;
import hafensim.internal.recorder.proto.LinkProto.Batch;
import hafensim.internal.recorder.proto.LinkProto.Reply;
import hafensim.internal.recorder.proto.LinkProto.Request;
import hafensim.internal.recorder.proto.LinkProto.Start;
import hafensim.internal.recorder.proto.LinkProto.TableQuery;
import hafensim.internal.recorder.resource.ResourcePlace;
import hafensim.internal.replay.client.guest.link.FieldCodec;
import hafensim.internal.replay.client.guest.link.LeaksCodec;
import hafensim.internal.replay.client.guest.link.Status;
import hafensim.internal.replay.client.guest.link.TaskCodec;
import hafensim.internal.replay.engine.QueuedTask;
import hafensim.internal.replay.engine.RemoteEngine;
import hafensim.internal.replay.engine.SessionStart;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.model.Model;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Leaks;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Provenance;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Table;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A real client's own tick code as an engine. Any method throws {@link Undrivable} if the client
 * turns out to lack something.
 */
public final class ClientEngine implements RemoteEngine {
  private final ClientBuild build;
  private final GuestPool pool;
  private final GuestProcess process;
  private final GuestRequests guest;
  private final CrashReasons reasons;
  private final boolean debugged;

  /** What has been read since the client last worked. */
  private final Map<Field, Datum> values = Field.newMap();

  private @Nullable GuestBatch batch;
  private Status status;
  private boolean closed;
  private long frames;

  /** Null once a debugger has attached, or if none is to. */
  private @Nullable Debugging awaited;

  /**
   * Starts the client, at the start of a session.
   *
   * @param resources where to find the served code
   */
  public ClientEngine(ClientBuild build, List<ResourcePlace> resources, SessionStart start) {
    this(build, build.setup(), resources, start);
  }

  ClientEngine(
      ClientBuild build, ClientSetup setup, List<ResourcePlace> resources, SessionStart start) {
    boolean lengthy = start.lengthy();
    Start first = build.startOf(resources, start);
    this.build = build;
    debugged = setup.debugging() != null;
    pool = GuestPool.of(build.jvmFlags(), setup.patienceNanos(), lengthy);
    GuestProcess idle = debugged ? null : pool.take();
    try {
      process = idle != null ? idle : new GuestProcess(setup, build.jvmFlags(), lengthy);
    } catch (IOException e) {
      throw new BadInput("cannot start a JVM for the client: " + Inputs.reason(e), e);
    }
    process.serve(setup);
    guest = new GuestRequests(process, build);
    awaited = setup.debugging();
    try {
      awaitDebuggerIfDue(0, 0);
      status = Status.decode(ask(Request.newBuilder().setStart(first)).getStatus());
    } catch (RuntimeException e) {
      process.close();
      throw e;
    }
    reasons =
        new CrashReasons(
            new Model(status.provenance().rules(), start.ordering(), start.originNanos()));
  }

  private void awaitDebuggerIfDue(long nextFrame, long nextNanos) {
    if (awaited != null && awaited.isDue(nextFrame, nextNanos)) {
      awaited = null;
      process.awaitDebugger(nextFrame == 0 ? "at its start" : "before frame " + nextFrame);
    }
  }

  /** A replay may be stopped while the client works ahead. */
  private Reply ask(Request.Builder request) {
    if (batch != null) {
      batch.await();
    }
    return guest.ask(request);
  }

  private List<List<Datum>> askForRows(Request.Builder request) {
    return FieldCodec.decodeRows(ask(request).getRows());
  }

  @Override
  public Batch batch() {
    values.clear();
    batch =
        new GuestBatch(
            guest,
            reasons,
            nanos -> awaitDebuggerIfDue(frames + 1, nanos),
            nanos -> awaitDebuggerIfDue(++frames, nanos));
    return batch;
  }

  @Override
  public boolean mayWorkAhead() {
    return !debugged;
  }

  @Override
  public void apply(Event event) {
    now(work -> work.apply(event));
  }

  @Override
  public void frame(long nanos, List<Event> inside) {
    now(work -> work.frame(nanos, inside));
  }

  private void now(Consumer<Batch> step) {
    Batch one = batch();
    step.accept(one);
    one.end();
    RuntimeException failure = one.await().failure();
    if (failure != null) {
      throw failure;
    }
  }

  @Override
  public Datum read(Field field) {
    if (!values.containsKey(field)) {
      // A line of the user's runs only if its field is asked for.
      List<Field> fields =
          field instanceof BuiltInField builtIn
              ? List.copyOf(builtIn.topic().fields())
              : List.of(field);
      List<Datum> fetched =
          askForRows(Request.newBuilder().setReadFields(FieldCodec.encodeFields(fields))).get(0);
      for (int i = 0; i < fields.size(); i++) {
        values.put(fields.get(i), fetched.get(i));
      }
    }
    return requireNonNull(values.get(field));
  }

  @Override
  public List<List<Datum>> rows(Table table) {
    return rows(table, TableQuery.newBuilder());
  }

  @Override
  public List<List<Datum>> rows(Table table, long gob) {
    return rows(table, new TreeSet<>(Set.of(gob)));
  }

  @Override
  public List<List<Datum>> rows(Table table, SortedSet<Long> gobs) {
    return rows(table, TableQuery.newBuilder().setSome(true).addAllGobs(gobs));
  }

  @Override
  public List<List<Datum>> objects(List<OwnField> columns, @Nullable SortedSet<Long> gobs) {
    TableQuery.Builder query = TableQuery.newBuilder();
    columns.forEach(column -> query.addOwnColumns(column.name()));
    return rows(Table.GOBS, gobs == null ? query : query.setSome(true).addAllGobs(gobs));
  }

  private List<List<Datum>> rows(Table table, TableQuery.Builder query) {
    return table.modelOnly()
        ? List.of()
        : askForRows(Request.newBuilder().setReadTable(query.setTable(table.name())));
  }

  @Override
  public @Nullable List<Datum> widget(String name) {
    return askForRows(Request.newBuilder().setReadWidget(name)).stream().findFirst().orElse(null);
  }

  @Override
  public Leaks leaks() {
    return LeaksCodec.decode(ask(Request.newBuilder().setFindLeaks(true)).getLeaks());
  }

  @Override
  public Set<Long> changedGobs() {
    return new HashSet<>(ask(Request.newBuilder().setChangedGobs(true)).getChangedGobsList());
  }

  @Override
  public List<QueuedTask> queuedTasks() {
    return ask(Request.newBuilder().setQueuedTasks(true)).getQueuedTasksList().stream()
        .map(TaskCodec::decodeQueued)
        .toList();
  }

  @Override
  public Schema schema() {
    return build.schema();
  }

  /** The lines of the user's profile that do not fit the client, and why. */
  public List<String> mistakes() {
    return status.mistakes();
  }

  /** Runs each line of the profile once. The client is of no more use after that. */
  public List<LineTrials.Result> tryLines() {
    return ask(Request.newBuilder().setTryLines(true)).getLineTrialsList().stream()
        .map(FieldCodec::decodeTrial)
        .toList();
  }

  public Status status() {
    if (batch != null && !closed) {
      batch.await();
    }
    if (!closed && !guest.gone()) {
      status = Status.decode(ask(Request.newBuilder().setStatus(true)).getStatus());
    }
    return status;
  }

  @Override
  public List<Gap> gaps() {
    return status().gaps();
  }

  @Override
  public Provenance provenance() {
    return status().provenance();
  }

  @Override
  public void close() {
    if (awaited != null) {
      awaited = null;
      build
          .setup()
          .say()
          .accept(
              "warning: a replay ended after "
                  + frames
                  + (frames == 1 ? " frame" : " frames")
                  + ", before --debug-at, so it did not wait for a debugger");
    }
    if (!closed) {
      closed = true;
      if (takesAnother()) {
        pool.put(process);
      } else {
        process.close();
      }
    }
  }

  /** An agent writes its results when its JVM ends, so that one is not kept. */
  private boolean takesAnother() {
    try {
      return !debugged
          && !guest.gone()
          && (batch == null || (batch.awaited() && batch.await().failure() == null))
          && !build.jvmFlags().writesAtExit()
          && guest.ask(Request.newBuilder().setEnd(true)).getTakesAnother();
    } catch (BadInput broken) {
      return false;
    }
  }
}
