package hafensim.internal.replay.output.trace;

import hafensim.internal.sim.input.Call;
import hafensim.internal.sim.input.Observed;
import hafensim.internal.sim.view.Datum;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** The members that a failure, a sample or a collection has in JSON. */
final class ObservedJson {
  private ObservedJson() {}

  static Json write(Json json, Observed observed) throws IOException {
    if (observed instanceof Observed.Failure failure) {
      return json.put("what", "failure")
          .put("ended", word(failure.ended()))
          .objects(
              "chain",
              failure.chain(),
              thrown -> each -> calls(each.put("class", thrown.type()), thrown.calls()));
    } else if (observed instanceof Observed.Sample sample) {
      return json.put("what", "sample")
          .put("intoNanos", sample.intoNanos())
          .put("deadlock", sample.deadlock())
          .objects(
              "threads",
              sample.threads(),
              thread ->
                  each ->
                      calls(
                          each.put("state", word(thread.state())).put("lock", thread.lock()),
                          thread.calls()));
    } else if (observed instanceof Observed.Collection run) {
      return json.put("what", "collection")
          .put("pauseNanos", run.pauseNanos())
          .put("heapBytes", run.heapBytes())
          .put("mostBytes", run.mostBytes())
          .put("whole", run.whole());
    }
    return json.put("what", "standstill")
        .put("lengthNanos", ((Observed.Standstill) observed).nanos());
  }

  private static Json calls(Json json, List<Call> calls) throws IOException {
    return json.put("calls", new Datum.Names(calls.stream().map(Call::toString).toList()));
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
