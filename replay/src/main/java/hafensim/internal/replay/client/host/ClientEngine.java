package hafensim.internal.replay.client.host;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.profile.LineTrials;
import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.replay.client.guest.Link;
import hafensim.internal.replay.client.guest.ProfileCodec;
import hafensim.internal.replay.client.guest.Status;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Caveat;
import hafensim.internal.sim.ClientCrash;
import hafensim.internal.sim.Engine;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.model.Model;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Provenance;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Table;
import java.io.IOException;
import java.nio.file.Path;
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
public final class ClientEngine implements Engine {
  /** Writes a request's arguments. */
  private interface Arguments {
    void write() throws IOException;
  }

  private final ClientBuild build;
  private final GuestProcess guest;
  private final Link link;
  private final Map<Field, Datum> values = Field.newMap();

  /** The fields that were read in this frame, and so are fetched along with the next. */
  private final Set<Field> wanted = Field.newSet();

  /**
   * Follows along only to word a crash, since an exception seldom says why. Null once it has
   * crashed itself.
   */
  private @Nullable Model model;

  private Status status;
  private boolean gone;
  private long frames;

  /** Null once a debugger has attached, or if none is to. */
  private @Nullable Debugging awaited;

  /**
   * Starts the client, at the start of a session.
   *
   * @param resources where to find the served code
   */
  public ClientEngine(
      ClientBuild build, List<Path> resources, Ordering ordering, long originNanos) {
    this(build, build.setup(), resources, ordering, originNanos);
  }

  ClientEngine(
      ClientBuild build,
      ClientSetup setup,
      List<Path> resources,
      Ordering ordering,
      long originNanos) {
    List<Path> classpath = build.paths();
    Profile profile = build.profile();
    this.build = build;
    try {
      guest = new GuestProcess(setup, build.jvmFlags());
    } catch (IOException e) {
      throw new BadInput("cannot start a JVM for the client: " + Inputs.reason(e), e);
    }
    link = guest.link;
    awaited = setup.debugging();
    try {
      awaitDebuggerIfDue(0, 0);
      status =
          ask(
              Link.Request.START,
              () -> {
                for (List<Path> paths : List.of(classpath, resources)) {
                  link.write(paths, path -> link.write(path.toAbsolutePath().toString()));
                }
                new ProfileCodec(link).write(profile);
                link.write(ordering);
                link.out.writeLong(originNanos);
              },
              () -> Status.read(link));
    } catch (RuntimeException e) {
      guest.close();
      throw e;
    }
    model = new Model(status.provenance().rules(), ordering, originNanos);
  }

  private void awaitDebuggerIfDue(long nextFrame, long nextNanos) {
    if (awaited != null && awaited.isDue(nextFrame, nextNanos)) {
      awaited = null;
      guest.awaitDebugger(nextFrame == 0 ? "at its start" : "before frame " + nextFrame);
    }
  }

  private <T> T ask(Link.Request request, Arguments arguments, Link.Reader<T> answer) {
    Link.Reply reply;
    List<String> lines;
    try {
      link.write(request);
      arguments.write();
      link.out.flush();
      reply = link.read(Link.Reply.class);
      if (reply == Link.Reply.DONE) {
        return answer.read();
      }
      lines = link.readList(link::readText);
    } catch (IOException e) {
      reply = Link.Reply.HUNG;
      lines = List.of("it ends its process, with status " + guest.exitStatus(e));
    }
    gone = reply == Link.Reply.HUNG;
    if (reply == Link.Reply.REFUSED) {
      throw new BadInput(lines.get(0));
    } else if (reply == Link.Reply.UNDRIVABLE
        || (request != Link.Request.APPLY && request != Link.Request.FRAME)) {
      throw build.undrivable(String.join(" ", lines.subList(0, Math.min(lines.size(), 2))));
    }
    throw new ClientCrash(lines.get(0), lines.subList(1, lines.size()));
  }

  @Override
  public void apply(Event event) {
    awaitDebuggerIfDue(frames + 1, event.nanos());
    values.clear();
    alongside(
        engine -> engine.apply(event),
        () -> ask(Link.Request.APPLY, () -> link.write(event), () -> true));
  }

  @Override
  public void frame(long nanos, List<Event> inside) {
    awaitDebuggerIfDue(++frames, nanos);
    List<Field> fields = List.copyOf(wanted);
    values.clear();
    wanted.clear();
    alongside(
        engine -> engine.frame(nanos, inside),
        () ->
            fetch(
                Link.Request.FRAME,
                fields,
                () -> {
                  link.out.writeLong(nanos);
                  link.write(inside, link::write);
                }));
  }

  private void alongside(Consumer<Model> ours, Runnable theirs) {
    String reason = "";
    try {
      if (model != null) {
        ours.accept(model);
      }
    } catch (ClientCrash e) {
      reason = String.valueOf(e.getMessage());
      model = null;
    }
    try {
      theirs.run();
    } catch (ClientCrash e) {
      throw reason.isEmpty() || e.stack().isEmpty()
          ? e
          : new ClientCrash(e.getMessage() + "; by the model's rules, " + reason, e.stack());
    }
  }

  private void fetch(Link.Request request, List<Field> fields, Arguments first) {
    List<Datum> fetched =
        ask(
            request,
            () -> {
              first.write();
              link.write(fields, link::writeField);
            },
            () -> link.readList(link::readDatum));
    for (int i = 0; i < fields.size(); i++) {
      values.put(fields.get(i), fetched.get(i));
    }
  }

  @Override
  public Datum read(Field field) {
    wanted.add(field);
    if (!values.containsKey(field)) {
      fetch(
          Link.Request.READ,
          // A line of the user's runs only if its field is asked for.
          field instanceof BuiltInField builtIn
              ? List.copyOf(builtIn.topic().fields())
              : List.of(field),
          () -> {});
    }
    return requireNonNull(values.get(field));
  }

  @Override
  public List<List<Datum>> rows(Table table) {
    return table.modelOnly()
        ? List.of()
        : ask(Link.Request.ROWS, () -> link.write(table), this::readRows);
  }

  @Override
  public List<List<Datum>> rows(Table table, long gob) {
    return rows(table, new TreeSet<>(Set.of(gob)));
  }

  @Override
  public List<List<Datum>> rows(Table table, SortedSet<Long> gobs) {
    return table.modelOnly()
        ? List.of()
        : ask(
            Link.Request.ROWS_OF_SOME,
            () -> {
              link.write(table);
              link.write(gobs, link.out::writeLong);
            },
            this::readRows);
  }

  @Override
  public Set<Long> changedGobs() {
    return ask(Link.Request.CHANGED_GOBS, () -> {}, link::readIds);
  }

  private List<List<Datum>> readRows() throws IOException {
    return link.readList(() -> link.readList(link::readDatum));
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
    return ask(
        Link.Request.TRY_LINES,
        () -> {},
        () ->
            link.readList(
                () ->
                    new LineTrials.Result(
                        link.readText(),
                        link.in.readBoolean(),
                        link.readDatum(),
                        link.readText())));
  }

  public Status status() {
    if (!gone) {
      status = ask(Link.Request.STATUS, () -> {}, () -> Status.read(link));
    }
    return status;
  }

  @Override
  public List<Caveat> caveats() {
    return status().caveats();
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
    gone = true;
    guest.close();
  }
}
