package hafensim.internal.replay.scenario.check;

import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.ListLog;
import hafensim.internal.recorder.text.OwnNames;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.History;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.scenario.LiveScript;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.ClientCrash;
import hafensim.internal.sim.Engine;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Action;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.ArrayList;
import java.util.List;

/**
 * A real client that runs a frame only when it is told to, and waits at the end of a frame between
 * calls. It gets the same inputs as from a scenario whose items all fall on frame times.
 */
public final class Lockstep implements AutoCloseable {
  final ClientBuild build;
  final Engine engine;
  final History history = new History();

  /** Every input so far. */
  final List<Event> inputs = new ArrayList<>();

  private final LiveScript script;
  private Frame frame;

  /** The time of the input or the frame that the client was last given. */
  private long nowNanos;

  /** Whether the client has crashed or refused an input, so that its state is anyone's guess. */
  private boolean broken;

  private final List<Event> first;

  /** Starts the client, with the items that a server sends at login. {@link #begin} comes next. */
  public Lockstep(ClientBuild build, List<Yaml> items) {
    this.build = build;
    script = new LiveScript(build.resources());
    script.add(items, timeOf(1));
    List<Event> events = script.until(timeOf(1));
    first = events;
    Source login =
        new Source(
                () -> new ListLog(events, timeOf(1)), Conditions.NONE, List.of(), List.of(), null)
            .through(build);
    engine = build.start(login.resources(), login.sessionStart(Header.messagesOnly()));
    frame = new Frame(0, 0, timeOf(1), List.of(), engine, Input.Player.NONE);
  }

  private static long timeOf(long frameNumber) {
    return frameNumber * Times.SECOND / Conditions.USUAL_FPS;
  }

  /** Runs the first frame. */
  public void begin() {
    step(first);
  }

  public void send(List<Yaml> items) {
    for (Yaml item : items) {
      if (frame.player() == Input.Player.NONE
          && inputs.stream().noneMatch(event -> event.input() instanceof Input.Player)
          && item.pairs().stream().anyMatch(pair -> pair.key().text().equals("player"))) {
        throw item.error(
            "a server names the player as it opens the interface, so give this item to start");
      }
    }
    script.add(items, frame.nextNanos());
    step(script.until(frame.nextNanos()));
  }

  /** A key or a button comes up after its frame, and the client learns of that in the next. */
  private void step(List<Event> events) {
    run(events);
    if (events.stream()
        .anyMatch(
            event ->
                event.input() instanceof Input.PlayerAction done
                    && !(done.action() instanceof Action.Call))) {
      next();
    }
  }

  public void set(Input.SettingChange change) {
    OwnNames.require(change.setting(), engine.schema());
    List<Event> events = new ArrayList<>(script.until(frame.nextNanos()));
    events.add(new Event(frame.nextNanos(), change));
    run(events);
    if (!change.initial() && engine.provenance().lacking().contains(change.setting())) {
      throw new BadInput("this client does not support the setting " + change.setting());
    }
  }

  /** Runs one frame, with whatever earlier items still send. */
  public void next() {
    run(script.until(frame.nextNanos()));
  }

  private void run(List<Event> events) {
    long nanos = frame.nextNanos();
    if (nanos > LiveScript.END_NANOS) {
      throw new BadInput("the session is past the limit of " + Times.format(LiveScript.END_NANOS));
    }
    broken = true;
    for (Event event : events) {
      if (event.input() instanceof Input.PlayerAction done) {
        OwnNames.require(done, engine.schema());
      }
    }
    long player = frame.player();
    for (Event event : events) {
      if (event.input() instanceof Input.Player named) {
        player = named.gob();
      }
      nowNanos = event.nanos();
      engine.apply(event);
    }
    nowNanos = nanos;
    engine.frame(nanos, List.of());
    broken = false;
    frame =
        new Frame(frame.number() + 1, nanos, timeOf(frame.number() + 2), events, engine, player);
    inputs.addAll(events);
    history.frame(frame);
  }

  /** The one that has just ended. */
  Frame frame() {
    return frame;
  }

  public boolean broken() {
    return broken;
  }

  /** Takes what a call has thrown, and gives it its time. */
  public Outcome.Crash crashed(ClientCrash thrown) {
    broken = true;
    return new Outcome.Crash(nowNanos, String.valueOf(thrown.getMessage()), thrown.stack());
  }

  @Override
  public void close() {
    engine.close();
  }
}
