package haven;

import static java.nio.charset.StandardCharsets.UTF_8;

import haven.res.gfx.fx.clouds.Clouds;
import haven.res.gfx.fx.rain.Rain;
import haven.res.lib.plants.GrowingPlant;
import haven.res.lib.svaj.GobSvaj;
import java.util.List;

/** The resources of a live run, which has no files. Each is made up from its name. */
final class MadeUp {
  /** On a transient overlay, it finishes after a while. */
  private static class Brief extends Sprite {
    int ticksLeft = 30;

    Brief(Owner owner, Resource res) {
      super(owner, res);
    }

    @Override
    public boolean tick(double dt) {
      return --ticksLeft < 0;
    }
  }

  private static final class Updatable extends Brief implements Sprite.CUpd {
    Updatable(Owner owner, Resource res) {
      super(owner, res);
    }
  }

  private static final class Smoke extends Brief implements Sprite.CDel {
    private int ticksToLoad = Integer.getInteger("textureTicks", 3);

    Smoke(Owner owner, Resource res) {
      super(owner, res);
      ticksLeft = Integer.MAX_VALUE;
    }

    @Override
    boolean texturesReady() {
      return --ticksToLoad < 0;
    }

    @Override
    public void delete() {
      ticksLeft = Math.min(ticksLeft, 5 + ((Gob.Overlay) owner).id % 7);
    }
  }

  /** It leaves a sprite of the client's own on its object, as an animation's effects do. */
  private static final class Sparks extends Brief {
    Sparks(Owner owner, Resource res) {
      super(owner, res);
    }

    @Override
    void ended() {
      Brief glow = new Brief(owner, res);
      glow.ticksLeft = 80;
      owner.gob().addol(new Gob.Overlay(owner.gob(), glow), false);
    }
  }

  private MadeUp() {}

  /** A crop has 20 sprouts and four stages. */
  static Resource resource(String name) {
    Resource res = new Resource(name);
    Resource.CodeEntry code = new Resource.CodeEntry();
    res.layers.add(code);
    if (name.contains("/plants/")) {
      code.pe.put("spr", GrowingPlant.class.getName());
      code.pa.put("spr", new Object[] {20});
      List.of(0, 10, 20, 30).forEach(id -> res.layers.add(new FastMesh.MeshRes(id)));
    } else if (name.startsWith("gfx/tiles/")) {
      String tiler = name.matches("gfx/tiles/(cave|rocks/.*)") ? "cave" : "gnd";
      res.layers.add(new Tileset(res, new Message((tiler + "\0").getBytes(UTF_8))));
    } else if (name.equals("lib/svaj")) {
      code.ipe.put("objdelta", new GobSvaj());
    } else {
      if (name.contains("/trees/")) {
        code.classpath.add(new Resource.Library("lib/tree", 15));
      }
      code.ipe.put("spr", (Sprite.Factory) (owner, unused, state) -> sprite(owner, res));
      code.ipe.put("wtr", (Glob.Weather.Factory) (unused, arguments) -> weather(name, arguments));
    }
    return res;
  }

  private static Sprite sprite(Sprite.Owner owner, Resource res) {
    // An option of the fork's may keep a tree from swaying.
    if (res.name.contains("/trees/") && owner.gob().id != Long.getLong("stillTree", -1)) {
      new GobSvaj().apply(owner.gob(), null);
    } else if (res.name.equals("gfx/fx/sparks")) {
      return new Sparks(owner, res);
    }
    return res.name.equals("gfx/fx/ismoke")
        ? new Smoke(owner, res)
        : res.name.contains("terobjs") ? new Updatable(owner, res) : new Brief(owner, res);
  }

  private static Glob.Weather weather(String name, Object[] arguments) {
    Glob.Weather weather =
        name.equals("gfx/fx/rain")
            ? new Rain()
            : name.equals("gfx/fx/clouds") ? new Clouds() : new Glob.Weather() {};
    weather.update(arguments);
    return weather;
  }
}
