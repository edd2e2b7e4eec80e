package haven;

import haven.render.Render;

/** The game's interface. Like the real one, it has a calendar that needs an astronomy. */
final class GameUI extends Widget {
  private static final class Calendar extends Widget {
    private final Glob glob;
    private final Resource dial = Resource.loadwait("gfx/hud/dial", 1);

    Calendar(Glob glob) {
      this.glob = glob;
    }

    @Override
    void draw(Render picture) {
      if (Mischief.strikes("widget-draw")) {
        Brittle.fail();
      } else if (Mischief.strikes("needs-art")) {
        picture.draw(dial.layers(FastMesh.MeshRes.class).iterator().next());
      }
      picture.draw(dial);
      picture.draw(glob.ast.dt());
    }
  }

  final long plid;

  GameUI(Glob glob, long player) {
    plid = player;
    sz = UI.SCREEN;
    add(new Calendar(glob));
  }
}
