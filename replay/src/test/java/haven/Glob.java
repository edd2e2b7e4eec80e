package haven;

import haven.render.Pipe;
import io.brodgar.ambience.Ambience;
import io.brodgar.perf.Performance;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** The stand-in client's clock, light and weather. */
public final class Glob {
  /** A built weather. */
  public interface Weather {
    /** A resource's {@code wtr} code. */
    interface Factory {
      Weather create(Resource res, Object[] arguments);
    }

    default Pipe.Op state() {
      return null;
    }

    default void update(Object[] arguments) {}

    default boolean tick(double dt) {
      return false;
    }
  }

  record FrameInfo(double globtime) implements Pipe.Op {}

  public final OCache oc = new OCache(this);
  public final MCache map;
  public boolean dormant;
  final Session sess;
  final Loader loader;
  double gtime;
  double sgtime;
  double epoch = Utils.rtime();
  double ctimefac = 3;
  double stimefac = 3;
  Astronomy ast;
  Color lightamb;
  Color lightdif;
  Color lightspc;
  double lightang;
  double lightelev;
  Session.CachedRes.Ref sky1;
  Session.CachedRes.Ref sky2;
  double skyblend;
  final Map<Session.CachedRes.Ref, Object> wmap = new HashMap<>();
  private Object[] fadeFrom;
  private Object[] fadeTo;
  private double faded;
  private double lastFrame = Double.NaN;

  Glob(Session sess, Loader loader) {
    this.loader = loader;
    this.sess = sess;
    this.map = new MCache(sess);
  }

  public double globtime() {
    return Utils.faulty("globtime") ? sgtime + (Utils.rtime() - epoch) * stimefac : gtime;
  }

  public void setDormant(boolean asleep) {
    dormant = asleep;
    oc.defer(Gob::followScene);
  }

  public void ctick() {
    double now = Utils.rtime();
    double dt = Double.isNaN(lastFrame) ? 0 : now - lastFrame;
    lastFrame = now;
    Mischief.inFrame(now);
    synchronized (this) {
      fade(dt);
      wmap.forEach(
          (key, held) -> {
            if (held instanceof Weather weather && !withheld(key)) {
              weather.tick(dt);
            }
          });
    }
    tickgtime(now, dt);
    oc.ctick(dt);
  }

  private static boolean withheld(Session.CachedRes.Ref key) {
    String name = key.get().name;
    return (!Performance.rain
            && name.equals(Utils.faulty("weather") ? "gfx/fx/clouds" : "gfx/fx/rain"))
        || (!Performance.clouds && name.equals("gfx/fx/clouds"))
        || Ambience.replaces(name);
  }

  private void tickgtime(double now, double dt) {
    double projected = sgtime + (now - epoch) * stimefac;
    // Gives a clock update the chance to land in the middle, which in a real client is rare.
    if (sess.liveScene != null && Utils.VIRTUAL_NANOS.get() < 0) {
      LockSupport.parkNanos(1);
    }
    gtime += dt * ctimefac;
    double gap = projected - gtime;
    if (gap > 0 ? ctimefac / stimefac < 1.1 : gap < 0 && stimefac / ctimefac < 1.1) {
      ctimefac += Math.copySign(Math.min(Math.abs(gap) * 0.001, 0.02) * dt, gap);
    }
    ctimefac += Math.signum(stimefac - ctimefac) * (Utils.faulty("clock") ? 0.003 : 0.002) * dt;
  }

  private void updgtime(double update, boolean inc) {
    double now = Utils.rtime();
    double since = now - epoch;
    double weight = Math.min(since * 0.01, 0.5);
    epoch = now;
    if (sgtime == 0 || !inc || Math.abs(update - sgtime) > 500) {
      gtime = update;
    } else if (update - sgtime > 1) {
      stimefac = stimefac * (1 - weight) + (update - sgtime) / since * weight;
    }
    sgtime = update;
  }

  private void fade(double dt) {
    if (fadeTo == null) {
      return;
    }
    faded += Utils.faulty("light") ? dt / 2 : dt;
    show(
        faded > 2
            ? fadeTo
            : IntStream.range(0, 5)
                .mapToObj(i -> between(fadeFrom[i], fadeTo[i], faded / 2))
                .toArray());
    fadeTo = faded > 2 ? null : fadeTo;
  }

  private static Object between(Object from, Object to, double share) {
    if (from instanceof Color a && to instanceof Color b) {
      int argb = 0;
      for (int shift = 0; shift < 32; shift += 8) {
        int start = (a.getRGB() >>> shift) & 0xff;
        argb |= (start + (int) ((((b.getRGB() >>> shift) & 0xff) - start) * share)) << shift;
      }
      return new Color(argb, true);
    }
    double sweep = real(to) - real(from);
    while (Math.abs(sweep) > Math.PI) {
      sweep -= Math.copySign(2 * Math.PI, sweep);
    }
    return real(from) + share * sweep;
  }

  private void show(Object[] light) {
    lightamb = Utils.faulty("no-light") ? Color.BLACK : (Color) light[0];
    lightdif = (Color) light[1];
    lightspc = (Color) light[2];
    lightang = real(light[3]);
    lightelev = real(light[4]);
  }

  private static double real(Object number) {
    return ((Number) number).doubleValue();
  }

  void blob(Message message) {
    boolean inc = message.small(1) != 0;
    while (message.rh < message.rt) {
      String branch = message.string();
      Object[] values = message.list();
      if (branch.equals("tm")) {
        updgtime(real(values[0]), inc);
      } else if (branch.equals("astro")) {
        ast = astronomy(values);
      } else if (!(branch.equals("wth") && Utils.faulty("no-weather"))) {
        synchronized (this) {
          takeLocked(branch, values, inc);
        }
      }
    }
  }

  private static Astronomy astronomy(Object[] sent) {
    double[] n =
        IntStream.range(0, 11)
            .mapToDouble(i -> i >= sent.length ? (i == 5 ? 1 : 0.5) : i == 4 ? 0 : real(sent[i]))
            .toArray();
    return new Astronomy(
        n[0],
        n[Utils.faulty("astro") ? 2 : 1],
        n[2],
        n[3] != 0,
        (Color) sent[4],
        (int) n[5],
        n[6],
        n[7],
        n[8],
        n[9],
        n[10]);
  }

  private void takeLocked(String branch, Object[] values, boolean inc) {
    if (branch.equals("light")) {
      fadeFrom = new Object[] {lightamb, lightdif, lightspc, lightang, lightelev};
      fadeTo = inc ? values : null;
      faded = 0;
      show(inc ? fadeFrom : values);
    } else if (branch.equals("sky")) {
      sky1 = values.length < 1 ? null : sess.resource((int) values[0]).ref;
      sky2 =
          values.length < 2 ? null : sess.resource((int) values[Utils.faulty("sky") ? 0 : 1]).ref;
      skyblend = values.length < 2 ? 0 : real(values[2]);
    } else if (branch.equals("wth")) {
      Map<Session.CachedRes.Ref, Object> before = inc ? new HashMap<>(wmap) : Map.of();
      wmap.clear();
      for (int i = 0; i < values.length; i += 2) {
        Session.CachedRes.Ref key = sess.resource((int) values[i]).ref;
        wmap.put(
            key,
            before.get(key) instanceof Weather built
                ? updated(built, values[i + 1])
                : values[i + 1]);
      }
    }
  }

  private static Weather updated(Weather weather, Object arguments) {
    weather.update((Object[]) arguments);
    return weather;
  }

  public Collection<Weather> weather() {
    List<Weather> drawn = new ArrayList<>();
    synchronized (this) {
      for (Map.Entry<Session.CachedRes.Ref, Object> entry : wmap.entrySet()) {
        try {
          if (!withheld(entry.getKey())) {
            if (entry.getValue() instanceof Object[] raw) {
              Resource res = entry.getKey().get();
              entry.setValue(((Weather.Factory) res.code("wtr")).create(res, raw));
            }
            drawn.add((Weather) entry.getValue());
          }
        } catch (Loading notYet) {
          // The next frame tries again.
        }
      }
    }
    return drawn;
  }
}
