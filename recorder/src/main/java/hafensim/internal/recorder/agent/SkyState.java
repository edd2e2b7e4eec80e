package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.probe.HeldWeather;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The light and the weather, read under the client's own lock.
 *
 * @param backdrop the resources of the {@code sky} branch, which the writer names
 */
record SkyState(
    Map<Field, Datum> values,
    List<HeldWeather> weather,
    Map<Field, Optional<HeldWeather>> backdrop) {}
