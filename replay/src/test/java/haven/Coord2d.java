package haven;

/** A place on the ground. */
public record Coord2d(double x, double y) {}
