package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.sim.view.Field;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What a scenario's golden trace keeps.
 *
 * @param tolerances how far each of some fields may be from its golden
 */
public record GoldenSpec(
    Place place, Path file, List<Field> fields, long everyNanos, Map<Field, Double> tolerances) {}
