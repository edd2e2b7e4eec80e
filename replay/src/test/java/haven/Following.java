package haven;

/** Being carried by another object. */
final class Following extends Moving {
  private final long target;

  Following(long target) {
    this.target = target;
  }

  @Override
  Coord2d place(Gob gob) {
    return gob.glob.oc.find(target).map(Gob::place).orElse(gob.rc);
  }
}
