package haven.render;

/** Only holds the name of a place in the scene. */
public final class RenderTree {
  /** A place in the scene. */
  public static final class Slot {}

  private RenderTree() {}
}
