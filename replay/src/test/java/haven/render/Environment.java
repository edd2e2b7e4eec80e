package haven.render;

/** A renderer, which hands out empty pictures and takes finished ones. */
public interface Environment {
  Render render();

  void submit(Render picture);
}
