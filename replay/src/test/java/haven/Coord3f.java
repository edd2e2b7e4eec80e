package haven;

/** A place or a direction in space. */
public record Coord3f(float x, float y, float z) {}
