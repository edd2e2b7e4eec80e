package haven;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;

/** A session, whose resources load on a loader thread some time after they are named. */
public final class Session {
  static final class CachedRes {
    final class Ref {
      volatile Resource res;

      Resource get() {
        if (res == null) {
          throw new Loading(CachedRes.this);
        }
        return res;
      }
    }

    final int resid;
    final Ref ref = new Ref();
    volatile String resnm;
    private final List<Runnable> waiting = new ArrayList<>();

    CachedRes(int id) {
      resid = id;
    }

    synchronized void load() {
      ref.res = new Resource(resnm);
      waiting.forEach(Runnable::run);
    }

    synchronized void whenLoaded(Runnable work) {
      if (ref.res == null) {
        waiting.add(work);
      } else {
        work.run();
      }
    }
  }

  public final Glob glob;
  final Executor loader;
  boolean closed;
  private final Map<Integer, CachedRes> resources = new ConcurrentHashMap<>();

  public Session(Executor loader) {
    this.loader = loader;
    this.glob = new Glob(this);
  }

  CachedRes resource(int id) {
    return resources.computeIfAbsent(id, CachedRes::new);
  }

  public void handlerel(PMessage message) {
    if (message.type == 4) {
      glob.blob(message);
    } else if (message.type == 6) {
      CachedRes named = resource(message.small(2));
      named.resnm = message.string();
      loader.execute(named::load);
    }
  }

  public void close() {
    closed = true;
  }
}
