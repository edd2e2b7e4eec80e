package haven.res.lib.plants;

import haven.Coord2d;
import haven.Gob;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A crop, spread evenly along a line. */
public final class TrellisPlant extends GrowingPlant {
  public TrellisPlant(int count) {
    super(count);
  }

  @Override
  Supplier<Coord2d> places(Gob gob, int drawn, Random placing) {
    float step = 11f / drawn;
    return Stream.iterate(-5.5f + step / 2, along -> along + step)
            .map(
                along ->
                    new Coord2d(along * -(float) Math.sin(gob.a), along * (float) Math.cos(gob.a)))
            .iterator()
        ::next;
  }
}
