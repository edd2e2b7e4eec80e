package haven.resutil;

import haven.FastMesh;
import haven.Resource;
import haven.Sprite;
import java.util.ArrayList;
import java.util.List;

/** A sprite of many parts, which keeps nothing of where they are. */
public final class CSprite extends Sprite {
  private final List<FastMesh.MeshRes> parts = new ArrayList<>();

  public CSprite(Owner owner, Resource res) {
    super(owner, res);
  }

  public void addpart(float x, float y, float angle, Object material, FastMesh.MeshRes mesh) {
    parts.add(mesh);
  }
}
