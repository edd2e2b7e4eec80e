package haven;

import haven.render.RenderTree;

/** A sprite, which does nothing unless a resource's code says otherwise. */
public class Sprite implements RenderTree.Node {
  /** An overlay or a drawable. */
  public interface Owner {
    Gob gob();
  }

  /** A resource's {@code spr} code. */
  public interface Factory {
    Sprite create(Owner owner, Resource res, Message state);
  }

  /** It takes new bytes in place. */
  public interface CUpd {
    default void update(Message state) {}
  }

  /** It plays out when it is removed. */
  public interface CDel {
    void delete();
  }

  private static final class Meshes extends Sprite implements CUpd {
    Meshes(Owner owner, Resource res) {
      super(owner, res);
    }
  }

  final Owner owner;
  final Resource res;

  public Sprite(Owner owner, Resource res) {
    this.owner = owner;
    this.res = res;
  }

  static Sprite create(Owner owner, Resource res, byte[] state) {
    if (res.code("spr") instanceof Factory factory) {
      return factory.create(owner, res, new Message(state));
    }
    return res.layers(FastMesh.MeshRes.class).isEmpty()
        ? new Sprite(owner, res)
        : new Meshes(owner, res);
  }

  /** Whether it has finished. */
  public boolean tick(double dt) {
    return false;
  }

  /** Asked in each tick that would put it into the scene. */
  boolean texturesReady() {
    return true;
  }

  /** Its overlay has gone, since it finished. */
  void ended() {}

  /** It was there before the client came. */
  public void age() {}
}
