package haven;

import haven.render.RenderTree;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;

/** A session, whose resources load on a loader thread some time after they are named. */
public final class Session {
  static final class CachedRes {
    final class Ref {
      volatile Resource res;

      Resource get() {
        if (failed) {
          throw new IllegalStateException("no " + resnm);
        }
        if (res == null) {
          throw new Loading(CachedRes.this);
        }
        return res;
      }
    }

    final int resid;
    final Ref ref = new Ref();
    volatile String resnm;
    volatile boolean failed;
    private final List<Runnable> waiting = new ArrayList<>();

    CachedRes(int id) {
      resid = id;
    }

    synchronized void loaded(Resource res, Throwable failure) {
      failed = failure != null;
      ref.res = res;
      waiting.forEach(Runnable::run);
    }

    synchronized void whenLoaded(Runnable work) {
      if (ref.res == null && !failed) {
        waiting.add(work);
      } else {
        work.run();
      }
    }
  }

  public final Glob glob;
  boolean closed;

  /** Null in a replay, whose map view has the scene. */
  RenderTree liveScene;

  private final Queue<PMessage> forTheInterface = new ArrayDeque<>();
  private final Map<Integer, CachedRes> resources = new ConcurrentHashMap<>();

  /** For a live run, in which it puts its own objects in a scene. */
  public Session(Executor threads) {
    glob = new Glob(this, new Loader(threads));
    liveScene = new RenderTree();
    glob.oc.callback(gob -> glob.oc.defer(gob, Gob::followScene));
  }

  /** For a replay, which does the loader's work. */
  Session(Connection connection, String user) throws IOException {
    glob = new Glob(this, new Loader(Runnable::run));
    connection.add(new Listener()).connect();
  }

  private final class Listener implements Transport.Callback {
    @Override
    public void handle(PMessage message) {
      handlerel(message);
    }

    @Override
    public void handle(OCache.ObjDelta delta) {
      glob.oc.receive(delta);
    }
  }

  synchronized PMessage nextForTheInterface() throws InterruptedException {
    while (forTheInterface.isEmpty()) {
      wait();
    }
    return forTheInterface.remove();
  }

  private synchronized void post(PMessage message) {
    forTheInterface.add(message);
    notifyAll();
  }

  CachedRes resource(int id) {
    return resources.computeIfAbsent(id, CachedRes::new);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Its callback only queues work.
  public void handlerel(PMessage message) {
    if (message.type <= 2 || message.type == 15) {
      post(message);
    } else if (message.type == 3) {
      glob.map.invalblob(message);
    } else if (message.type == 4) {
      glob.blob(message);
    } else if (message.type == 6) {
      CachedRes named = resource(message.small(2));
      named.resnm = message.string();
      int version = message.small(2);
      glob.loader.defer(
          () -> Resource.remote().load(named.resnm, version).whenComplete(named::loaded));
    }
  }

  /** Nobody listens. */
  public void queuemsg(PMessage message) {}

  public void close() {
    closed = true;
  }
}
