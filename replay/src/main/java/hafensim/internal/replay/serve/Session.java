package hafensim.internal.replay.serve;

import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.sim.Times;
import java.util.function.Consumer;

/**
 * One login, with its position in the log and the messages that it has not yet acknowledged. The
 * caller supplies the time.
 */
final class Session implements AutoCloseable {
  /** How long to wait for the word that the world is drawn, which not every client sends. */
  private static final long DRAWING_NANOS = 20 * Times.SECOND;

  /** Before the close, a client gets this long to draw the last messages. */
  private static final long LINGER_NANOS = Times.SECOND;

  /** And this long to acknowledge them. */
  private static final long PATIENCE_NANOS = 10 * Times.SECOND;

  private enum Stage {
    /** A fork may not take objects before it has its window, so only the view has been sent. */
    OPENING,
    DRAWING,
    PLAYING,
    PAUSED,
    ENDED
  }

  private final Viewing viewing;
  private final long endNanos;
  private final boolean waits;
  private final Consumer<byte[]> out;
  private final Consumer<String> say;
  private final MessageChannel messages;
  private final ObjectChannel objects;
  private final LogSender playback;
  private Stage stage = Stage.OPENING;
  private long stageSince;
  private long stageStartNanos;
  private long logNanos;
  private long lastHeard;
  private boolean hasAnswered;

  Session(ServedSession served, long now, Consumer<byte[]> out, Consumer<String> say) {
    this.viewing = served.viewing();
    this.endNanos = served.outline().ending().nanos();
    this.out = out;
    this.say = say;
    this.messages = new MessageChannel(out);
    this.objects = new ObjectChannel(out);
    this.playback = new LogSender(served, messages::add, objects::add, out);
    this.lastHeard = now;
    this.logNanos = Math.min(viewing.fromNanos(), endNanos);
    if (viewing.fromNanos() > 0) {
      playback.advance(logNanos, true);
    }
    waits = viewing.waits() && !playback.logsInByItself();
    if (!waits) {
      playback.catchUp(logNanos);
      enter(Stage.DRAWING, now);
    }
    playback.openView();
    if (!waits) {
      playback.catchUpWidgets();
    }
  }

  private void enter(Stage next, long now) {
    stage = next;
    stageSince = now;
    stageStartNanos = logNanos;
  }

  void receive(Request request, long now) {
    lastHeard = now;
    hasAnswered = true;
    if (request instanceof Request.Ack ack) {
      messages.acknowledge(ack.number(), now);
    } else if (request instanceof Request.ObjectAcks acks) {
      acks.acks().forEach(objects::acknowledge);
    } else if (request instanceof Request.Grid grid) {
      if (stage == Stage.OPENING) {
        playback.catchUp(logNanos);
        playback.catchUpWidgets();
        enter(Stage.DRAWING, now);
      }
      playback.answer(grid, logNanos);
    } else if (request instanceof Request.Messages done) {
      out.accept(new Packet().uint8(Request.ACK).uint16(done.last()).toArray());
      if (done.drawn() && stage == Stage.DRAWING) {
        play(now);
      }
    }
  }

  private void play(long now) {
    enter(Stage.PLAYING, now);
    say.accept("playing from " + position());
  }

  void tick(long now) {
    if (stage == Stage.DRAWING && (!waits || now - stageSince >= DRAWING_NANOS)) {
      play(now);
    }
    if (stage == Stage.PLAYING) {
      double passed = (double) (now - stageSince) * viewing.speed();
      logNanos = stageStartNanos + (long) Math.min(passed, (double) (endNanos - stageStartNanos));
      playback.advance(logNanos, false);
      if (logNanos == endNanos) {
        enter(Stage.ENDED, now);
        say.accept("the log ends at " + position());
      }
    }
    messages.flush(now);
    objects.flush(now);
  }

  void togglePause(long now) {
    if (stage == Stage.PLAYING) {
      enter(Stage.PAUSED, now);
      playback.breakClock();
      say.accept("paused at " + position());
    } else if (stage == Stage.PAUSED) {
      play(now);
    }
  }

  void jump(long byNanos, long now) {
    if (stage == Stage.PLAYING || stage == Stage.PAUSED) {
      logNanos = Math.min(logNanos + byNanos, endNanos);
      playback.jump(logNanos);
      enter(stage, now);
      say.accept("jumped to " + position());
    }
  }

  private String position() {
    return Times.format(logNanos - logNanos % (Times.SECOND / 1000));
  }

  /** Whether the log has been played, and the client has had its time with the last of it. */
  boolean isOver(long now) {
    return stage == Stage.ENDED
        && now - stageSince
            >= (messages.settled() && objects.settled() ? LINGER_NANOS : PATIENCE_NANOS);
  }

  /** Whether the client has sent anything but its login. */
  boolean hasAnswered() {
    return hasAnswered;
  }

  long lastHeard() {
    return lastHeard;
  }

  @Override
  public void close() {
    playback.close();
  }
}
