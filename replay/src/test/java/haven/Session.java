package haven;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;

/** A session, whose resources load on a loader thread some time after they are named. */
public final class Session {
  record User(String name) {}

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
  private final Map<Integer, CachedRes> resources = new ConcurrentHashMap<>();

  /** For a live run, in which it puts its own objects in a scene. */
  public Session(Executor threads) {
    glob = new Glob(this, new Loader(threads));
    glob.oc.callback(gob -> glob.oc.defer(gob, Gob::followScene));
  }

  /** For a replay, which brings the scene and does the loader's work. */
  Session(Transport transport, User user) {
    glob = new Glob(this, new Loader(Runnable::run));
    transport.add(this::handlerel);
  }

  CachedRes resource(int id) {
    return resources.computeIfAbsent(id, CachedRes::new);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Its callback only queues work.
  public void handlerel(PMessage message) {
    if (message.type == 3) {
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

  public void close() {
    closed = true;
  }
}
