package haven;

/** Being carried by another object. */
final class Following extends Moving {
  private final long tgt;

  Following(long target) {
    this.tgt = target;
  }

  @Override
  Coord2d place(Gob gob) {
    return gob.glob.oc.find(tgt).map(Gob::place).orElse(gob.rc);
  }
}
