package hafensim.internal.replay.analysis.report;

import hafensim.internal.replay.output.trace.Json;
import hafensim.internal.sim.view.Datum;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One run as the page shows it: thinned, and placed on the page's time axis.
 *
 * @param startNanos where on the axis its session starts
 * @param fields with the axis's times, as the weathers are
 * @param pairing null but for run B
 */
record PageRun(
    ReportData data,
    long startNanos,
    Map<String, Series.Shown> fields,
    Map<String, Series.Shown> weathers,
    MapThinning map,
    @Nullable Pairing pairing) {
  /** Where on the axis a time of the session is. */
  Datum seconds(long nanos) {
    return new Datum.Real((double) (startNanos + nanos) / 1e9);
  }

  Json.Members span(long fromNanos, long toNanos) {
    return json -> json.put("from", seconds(fromNanos)).put("to", seconds(toNanos));
  }
}
