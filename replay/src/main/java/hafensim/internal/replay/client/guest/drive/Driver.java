package hafensim.internal.replay.client.guest.drive;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.profile.ClientReader;
import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.recorder.resource.ResourceFinder;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.leaks.LeakSearch;
import hafensim.internal.replay.client.guest.link.Status;
import hafensim.internal.replay.client.guest.outside.Identities;
import hafensim.internal.replay.client.guest.outside.Outside;
import hafensim.internal.replay.client.guest.read.Readings;
import hafensim.internal.replay.client.guest.read.SentMessages;
import hafensim.internal.replay.client.guest.read.ViewReadings;
import hafensim.internal.replay.client.guest.read.Widgets;
import hafensim.internal.replay.client.guest.standin.MissingLayers;
import hafensim.internal.replay.client.guest.standin.PlainGround;
import hafensim.internal.replay.client.guest.standin.ResourceSupplier;
import hafensim.internal.replay.client.guest.standin.Sprites;
import hafensim.internal.replay.client.guest.standin.StandIns;
import hafensim.internal.replay.client.guest.standin.Sway;
import hafensim.internal.replay.client.guest.standin.Weathers;
import hafensim.internal.replay.engine.FrameScope;
import hafensim.internal.replay.engine.QueuedTask;
import hafensim.internal.replay.engine.SessionStart;
import hafensim.internal.replay.output.text.CodeLeftOut;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Leaks;
import hafensim.internal.sim.view.Provenance;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Takes one session of a real client through its inputs and frames. */
public final class Driver {
  public final MissingLayers missingLayers;
  final StartUp startUp;
  final ResourceSupplier supplier;
  final Options options;
  final Sprites sprites;
  final Weathers weathers;
  final PlainGround ground;
  final Widgets widgets;
  final SentMessages sent;
  final RecordedWidgets recordedWidgets;
  final LeakSearch leaks;
  final ViewReadings drawn = new ViewReadings();
  private final LoadedClient client;
  private final Outside outside;
  private final ClientReader reader;
  private final ResourceFinder finder;
  private final SessionStart start;
  private final Sway sway;
  private @Nullable Running running;
  private boolean hasRunAFrame;

  /** None of the client's code runs yet. */
  public Driver(List<Path> classpath, Profile profile, ResourceFinder finder, SessionStart start) {
    this.client = new LoadedClient(classpath, Patches.of(profile), Identities::fixClass);
    this.outside = Outside.around(client, start.originNanos());
    this.widgets = new Widgets(client);
    this.reader =
        ClientReader.replaying(
            profile, client.loader, new GameScreen(widgets, start.scope() == FrameScope.WORLD));
    this.finder = finder;
    this.start = start;
    sprites = new Sprites(client, start.ordering());
    sway = new Sway(client);
    missingLayers = new MissingLayers(client.loader);
    weathers = new Weathers(client, reader, drawn::draws);
    supplier =
        new ResourceSupplier(
            client,
            finder,
            new StandIns(client, start.ordering(), sprites, sway, weathers),
            missingLayers);
    ground = new PlainGround(client, start.ownTiles());
    recordedWidgets = new RecordedWidgets(finder, start.ownLogin());

    sent = new SentMessages(widgets);
    leaks = new LeakSearch(client, widgets, start.originNanos(), () -> hasRunAFrame);
    options = new Options(reader);
    startUp = new StartUp(client, outside, reader);
  }

  /** Runs the client's own start-up, as far as its session. */
  public void begin() {
    ReplayHooks.install(client, this);
    supplier.forTheInterface(startUp::run);
    running = new Running(client, outside, reader, start, this, sway);
    running.installSky();
    ReplayHooks.follow(running);
  }

  /** What the client is doing, in words that can follow "while". Empty once it has started. */
  public String startUpStage() {
    return running == null ? startUp.stage() : "";
  }

  /** Takes a line that tells of the client's failure. */
  public String withoutRecordedText(String line) {
    return recordedWidgets.withoutText(line);
  }

  private Running running() {
    return requireNonNull(running);
  }

  public void apply(Event event) {
    reader.throwIfSetUpCrashed();
    running().apply(event);
  }

  public void frame(long nanos, List<Event> inside) {
    reader.throwIfSetUpCrashed();
    running().frame(nanos, inside);
    hasRunAFrame = true;
  }

  /** Until it has, the client is still building its interface and loading its classes. */
  public boolean hasRunAFrame() {
    return hasRunAFrame;
  }

  public List<Datum> read(List<Field> fields) {
    return running().read(fields);
  }

  /** Looks at the client without changing what it does next. */
  public <T> T look(Function<Readings, T> reading) {
    return running().look(reading);
  }

  public List<QueuedTask> queuedTasks() {
    return running().tasks.takeQueued();
  }

  public Leaks findLeaks() {
    return running().look(all -> leaks.run(startUp.ui(), outside.listeners));
  }

  public Status status() {
    Running session = running();
    List<Gap> gaps = new ArrayList<>(session.gaps());
    gaps.addAll(weathers.gaps());
    gaps.addAll(supplier.gaps());
    gaps.addAll(CodeLeftOut.of(finder));
    gaps.addAll(outside.gaps());
    gaps.addAll(leaks.gaps());
    start.scope().gap().ifPresent(gaps::add);
    return new Status(
        new Provenance(true, reader.profile.rules(), session.readings.origins(), options.lacking()),
        options.supported(),
        startUp.notes,
        new Status.Counts(widgets.count(), supplier.blanks(), outside.threadNotes().inStep()),
        reader.mistakes.stream().map(each -> String.valueOf(each.getMessage())).toList(),
        gaps);
  }

  /** Gives false if one of the client's threads remains. */
  public boolean end() {
    boolean ended = outside.end();
    IOUtils.closeQuietly(client.loader);
    return ended;
  }
}
