package haven;

/** What an object is drawn as. */
final class Drawable implements Sprite.Owner {
  /** Takes a drawable's place, and has no sprite. */
  record Composite(Resource baseres) {}

  final Gob gob;
  final Resource rres;
  final Message sdt;
  final Sprite spr;

  Drawable(Gob gob, Resource res, byte[] state) {
    this.gob = gob;
    this.rres = res;
    this.sdt = new Message(state);
    this.spr = Sprite.create(this, res, state);
  }

  @Override
  public Gob gob() {
    return gob;
  }
}
