package hafensim.internal.sim.input;

/** The five values that the sun is built from. Colours are 0xRRGGBBAA, and angles radians. */
public record Light(int ambient, int diffuse, int specular, double angle, double elevation) {
  /** As {@code !equals}, without the time that a record's takes to link. */
  public boolean differsFrom(Light other) {
    return ambient != other.ambient
        || diffuse != other.diffuse
        || specular != other.specular
        || Double.compare(angle, other.angle) != 0
        || Double.compare(elevation, other.elevation) != 0;
  }
}
