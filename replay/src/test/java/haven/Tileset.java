package haven;

/** The layer that makes a resource a kind of ground. */
final class Tileset {
  final String tn;
  final Resource res;

  Tileset(Resource res, Message body) {
    this.res = res;
    tn = body.string();
  }

  boolean isVoid() {
    return tn.equals("cave") || res.name.equals("gfx/tiles/nil");
  }
}
