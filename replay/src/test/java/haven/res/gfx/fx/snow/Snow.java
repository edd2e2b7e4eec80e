package haven.res.gfx.fx.snow;

import haven.FromResource;
import haven.Glob;
import haven.MapView;
import haven.PView;
import haven.Resource;
import haven.render.RenderTree;
import java.util.Random;
import java.util.stream.Stream;

/** A fork's copy of a snow that no server has. It falls only under a map view, and never lands. */
@FromResource(name = "gfx/fx/snow", version = 77)
public final class Snow implements Glob.Weather, Glob.Weather.Factory, RenderTree.Node {
  static final class Flake {
    float x;
    float y;
    float z = 123;
    float xv;
    float yv;
    float zv;
  }

  final Random rnd = new Random();
  final Flake[] flakes = new Flake[100];
  int nf;
  float rate;
  private MapView view;

  @Override
  public Glob.Weather create(Resource res, Object[] arguments) {
    rate = ((Number) arguments[0]).floatValue();
    return this;
  }

  @Override
  public boolean tick(double dt) {
    for (int i = 0; view != null && i < rate * dt; i++) {
      addflake();
    }
    move((float) dt);
    return false;
  }

  void addflake() {
    Flake flake = new Flake();
    flake.x = view.getcc().x() + rnd.nextFloat();
    addflake(flake);
  }

  void addflake(Flake flake) {
    flakes[nf++] = flake;
  }

  void move(float dt) {
    Stream.of(flakes).limit(nf).forEach(flake -> flake.z -= dt);
  }

  @Override
  public void added(RenderTree.Slot slot) {
    view = (MapView) slot.state(PView.WidgetContext.class).widget();
  }
}
