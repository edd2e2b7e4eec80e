package haven;

import java.util.List;

/**
 * A sprite. One on a transient overlay finishes after a while, and so does a plume that is told to.
 */
class Sprite {
  interface CUpd {}

  interface CDel {}

  static final class Updatable extends Sprite implements CUpd {
    Updatable(Resource res) {
      super(res, List.of());
    }
  }

  static final class Smoke extends Sprite implements CDel {
    Smoke(Resource res) {
      super(res, List.of());
      ticksLeft = Integer.MAX_VALUE;
    }
  }

  final Resource res;
  final List<Object> parts;
  int ticksLeft = 30;

  Sprite(Resource res, List<Object> parts) {
    this.res = res;
    this.parts = parts;
  }

  static Sprite of(Resource res) {
    return res.name.equals("gfx/fx/ismoke")
        ? new Smoke(res)
        : res.name.contains("terobjs") ? new Updatable(res) : new Sprite(res, List.of());
  }
}
