package haven.render;

import java.util.function.Supplier;
import java.util.stream.Stream;

/** Ticks the parts that age only while they are in the scene. */
public final class TickList implements RenderTree.RenderList<TickList.TickNode> {
  /** Such a part. */
  public interface TickNode {
    Ticking ticker();
  }

  /** What ages it. */
  public interface Ticking {
    void autotick(double dt);
  }

  private Supplier<Stream<TickNode>> parts = Stream::empty;

  @Override
  public void follow(Supplier<Stream<TickNode>> shown) {
    parts = shown;
  }

  public void tick(double dt) {
    parts.get().forEach(part -> part.ticker().autotick(dt));
  }
}
