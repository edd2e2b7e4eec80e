package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.ForwardingLog;
import hafensim.internal.recorder.log.ListLog;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.recorder.wire.OwnLogin;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Reads items of {@code given} one at a time, while their session runs. A name from an earlier item
 * can be used in a later one.
 */
public final class LiveScript {
  /** An item with {@code every} and no {@code until} repeats up to here. */
  public static final long END_NANOS = 3600 * Times.SECOND;

  /** A later item may write a low id outright, so no name is given one. */
  private static final int FIRST_FREE_ID = 10_000;

  /** A log with no events, which has always just ended. */
  private final class Silence extends ForwardingLog {
    Silence() {
      super(new ListLog(List.of(), 0));
    }

    @Override
    public Ending ending() {
      return new Ending(nowNanos, true, LeftOut.NOTHING, List.of());
    }
  }

  private final ScriptReader reader;
  private final Edit loads;
  private final ScriptedLog given = new ScriptedLog(new Silence(), List.of(), event -> false);
  private long nowNanos;

  /** Takes the places in which to look for the resources' versions and facts. */
  public LiveScript(List<Path> places) {
    GivenResources resources = new GivenResources(places);
    IntStream.range(0, FIRST_FREE_ID).forEach(resources::reserve);
    reader = new ScriptReader(resources, new OwnLogin(), END_NANOS, false);
    loads = new Loads((name, nanos) -> resources.loads().getOrDefault(name, Load.USUAL));
  }

  /** Takes all of the items for that time, or throws {@link BadInput} and takes none. */
  public void add(List<Yaml> items, long nanos) {
    for (Yaml item : items) {
      item.keys(ScriptReader.STEP_KEYS)
          .forbid(
              List.of("at"), "is for a scenario; a test sends each item when its time has come");
    }
    reader.read(items, nanos).forEach(given::add);
  }

  /** Gives the events that are due by a frame at that time, each once. */
  public List<Event> until(long frameNanos) {
    nowNanos = frameNanos;
    List<Event> due = new ArrayList<>();
    for (Event event = given.next(); event != null; event = given.next()) {
      loads.pass(event, due::add);
    }
    // A frame lets out the loads that have ended by then.
    loads.pass(new Event(frameNanos, new Input.FrameStart()), due::add);
    return due.subList(0, due.size() - 1);
  }
}
