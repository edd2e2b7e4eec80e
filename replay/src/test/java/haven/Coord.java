package haven;

/** A place on the ground. */
public record Coord(double x, double y) {}
