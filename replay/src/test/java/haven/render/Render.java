package haven.render;

/** A picture that is being drawn. */
public interface Render {
  void draw(Object what);
}
