package hafensim.internal.replay.serve;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.sim.Times;
import java.net.SocketAddress;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Gives each login a session of its own. The caller supplies the socket and the clock. */
public final class Server implements AutoCloseable {
  /** How far the latest client has got. */
  public enum Progress {
    NO_LOGIN,
    LOGGED_IN,
    ASKED_FOR_THE_MAP,
    LEFT
  }

  /** One more takes the place of the one that has been silent longest. */
  static final int MOST_SESSIONS = 8;

  /** A client speaks every five seconds, unless a debugger has stopped it. */
  private static final long SILENCE_NANOS = 600 * Times.SECOND;

  private static final int REFUSED_WITH_A_REASON = 6;

  private final ServedSession served;
  private final BiConsumer<SocketAddress, byte[]> out;
  private final Consumer<String> say;
  private final Map<SocketAddress, Session> sessions = new LinkedHashMap<>();
  private Progress progress = Progress.NO_LOGIN;
  private boolean done;

  public Server(ServedSession served, BiConsumer<SocketAddress, byte[]> out, Consumer<String> say) {
    this.served = served;
    this.out = out;
    this.say = say;
  }

  /** A malformed datagram changes nothing. */
  public void receive(SocketAddress from, byte[] datagram, long now) {
    Request request;
    try {
      request = Request.parse(datagram);
    } catch (Malformed e) {
      return;
    }
    Session session = sessions.get(from);
    if (request instanceof Request.Login login) {
      logIn(from, login, now);
    } else if (session != null && request instanceof Request.Close) {
      say.accept("the client has left");
      progress = Progress.LEFT;
      end(from);
    } else if (session != null) {
      session.receive(request, now);
      progress = request instanceof Request.Grid ? Progress.ASKED_FOR_THE_MAP : progress;
    }
  }

  private void logIn(SocketAddress from, Request.Login login, long now) {
    Packet answer = new Packet().uint8(Request.LOGIN);
    if (login.encrypted()) {
      String why = "hafensim does not encrypt; start the client with -Dhaven.hcrypt=false";
      out.accept(from, answer.uint8(REFUSED_WITH_A_REASON).string(why).toArray());
      return;
    }
    out.accept(from, answer.uint8(0).toArray());
    Session old = sessions.get(from);
    if (old != null && !old.hasAnswered()) {
      // It has only missed the answer.
      return;
    } else if (old != null) {
      old.close();
    } else if (sessions.size() == MOST_SESSIONS) {
      Comparator<Session> leastAlive =
          Comparator.comparing(Session::hasAnswered).thenComparingLong(Session::lastHeard);
      end(Collections.min(sessions.entrySet(), Map.Entry.comparingByValue(leastAlive)).getKey());
    }
    progress = Progress.LOGGED_IN;
    say.accept("a client has logged in");
    sessions.put(from, new Session(served, now, datagram -> out.accept(from, datagram), say));
  }

  public void tick(long now) {
    new LinkedHashMap<>(sessions)
        .forEach(
            (address, session) -> {
              session.tick(now);
              boolean over = served.viewing().closes() && session.isOver(now);
              done |= over;
              if (over || now - session.lastHeard() > SILENCE_NANOS) {
                end(address);
              }
            });
  }

  public void press(Key key, long now) {
    switch (key) {
      case PAUSE -> sessions.values().forEach(session -> session.togglePause(now));
      case STEP -> sessions.values().forEach(session -> session.jump(10 * Times.SECOND, now));
      case LEAP -> sessions.values().forEach(session -> session.jump(60 * Times.SECOND, now));
      case QUIT -> done = true;
    }
  }

  private void end(SocketAddress address) {
    requireNonNull(sessions.remove(address)).close();
    // Nothing acknowledges a close, so a second one stands in for a resend.
    out.accept(address, new byte[] {Request.CLOSE});
    out.accept(address, new byte[] {Request.CLOSE});
  }

  /** Whether the user has quit, or a session has been closed at the log's end. */
  public boolean isDone() {
    return done;
  }

  public Progress progress() {
    return progress;
  }

  /** Tells each client that its session is over. */
  @Override
  public void close() {
    List.copyOf(sessions.keySet()).forEach(this::end);
  }
}
