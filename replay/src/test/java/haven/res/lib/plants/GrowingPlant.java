package haven.res.lib.plants;

import haven.Coord2d;
import haven.FastMesh;
import haven.Gob;
import haven.Message;
import haven.Resource;
import haven.Sprite;
import haven.Utils;
import haven.resutil.CSprite;
import io.brodgar.perf.Performance;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** A crop, scattered over its tile. */
public class GrowingPlant implements Sprite.Factory {
  private final int count;

  public GrowingPlant(int count) {
    this.count = count;
  }

  @Override
  public Sprite create(Sprite.Owner owner, Resource res, Message state) {
    int stage = state.small(1);
    List<FastMesh.MeshRes> variants =
        res.layers(FastMesh.MeshRes.class).stream()
            .filter(mesh -> mesh.id() / 10 == stage)
            .toList();
    int drawn =
        Math.max(1, (int) Math.round(count * Performance.crops / 100.0))
            + (Utils.faulty("sprouts") ? 1 : 0);
    Random placing = owner.gob().random();
    Random turning = owner.gob().random();
    Supplier<Coord2d> places = places(owner.gob(), drawn, placing);
    CSprite sprite = new CSprite(owner, res);
    for (int i = 0; i < drawn; i++) {
      FastMesh.MeshRes mesh = variants.get(placing.nextInt(variants.size()));
      Coord2d place = places.get();
      sprite.addpart(
          (float) place.x(),
          (float) place.y(),
          (float) (turning.nextFloat() * Math.PI * 2),
          null,
          mesh);
    }
    return sprite;
  }

  Supplier<Coord2d> places(Gob gob, int drawn, Random placing) {
    float width = count == 1 ? 4.4f : 11;
    return () ->
        new Coord2d(
            placing.nextFloat() * width - width / 2, placing.nextFloat() * width - width / 2);
  }
}
