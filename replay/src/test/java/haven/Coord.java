package haven;

/** A grid's place, or a size on the screen. */
public record Coord(int x, int y) {}
