package hafensim.internal.sim.scene;

import hafensim.internal.sim.view.Datum;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A plant as it was built. Its sprouts follow from these values, so they are not stored.
 *
 * @param parts how many there are
 */
public record Planting(Plant plant, int stage, int percent, double angle, int parts) {
  /** Its rows of the sprouts' table. */
  public List<List<Datum>> rows(long gobId) {
    List<List<Datum>> rows = new ArrayList<>();
    Random turns = Plant.generator(gobId);
    plant.place(
        gobId,
        this,
        (mesh, x, y) ->
            rows.add(
                List.of(
                    new Datum.Count(gobId),
                    new Datum.Count(rows.size()),
                    new Datum.Count(mesh),
                    new Datum.Real(x),
                    new Datum.Real(y),
                    new Datum.Real((float) (turns.nextFloat() * Math.PI * 2)))));
    return rows;
  }
}
