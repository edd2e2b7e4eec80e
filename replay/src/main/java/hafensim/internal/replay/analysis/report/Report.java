package hafensim.internal.replay.analysis.report;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toCollection;

import hafensim.internal.replay.analysis.explain.Finding;
import hafensim.internal.replay.analysis.explain.Incident;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The content of one page: one replay, or two that are drawn over each other and thinned together.
 *
 * @param pairing null if there is one
 */
public record Report(List<ReportData> reportData, @Nullable Pairing pairing) {
  /** They share the room for detail. */
  private static final int MOST_MOMENTS = 48;

  List<PageRun> pageRuns() {
    NavigableSet<Long> moments = moments();
    List<Map<String, Series.Shown>> fields = show(ReportData::fields, moments);
    List<Map<String, Series.Shown>> weathers =
        show(data -> requireNonNullElse(data.weathers(), Map.of()), moments);
    return runs()
        .map(
            run ->
                new PageRun(
                    reportData.get(run),
                    start(run),
                    fields.get(run),
                    weathers.get(run),
                    map(run, moments),
                    run == 0 ? null : pairing))
        .toList();
  }

  private Stream<Integer> runs() {
    return IntStream.range(0, reportData.size()).boxed();
  }

  private long start(int run) {
    return pairing == null ? 0 : pairing.startNanos(run);
  }

  /** Where on the axis a reader will zoom in, the likeliest first. */
  private NavigableSet<Long> moments() {
    return Stream.of(
            Stream.ofNullable(pairing == null ? null : pairing.firstNanos()),
            times(data -> ends(data.findings().stream().map(Finding::worst))),
            times(data -> data.marks().stream()),
            times(data -> data.changes().stream().map(StallsAndSettings.Change::frameNanos)),
            times(data -> ends(incidents(data).filter(Incident::fault))))
        .flatMap(Function.identity())
        .distinct()
        .limit(MOST_MOMENTS)
        .collect(toCollection(TreeSet::new));
  }

  private Stream<Long> times(Function<ReportData, Stream<Long>> own) {
    return runs().flatMap(run -> own.apply(reportData.get(run)).map(nanos -> nanos + start(run)));
  }

  private static Stream<Incident> incidents(ReportData data) {
    return data.findings().stream()
        .flatMap(each -> Stream.concat(Stream.of(each.worst()), each.incidents().stream()));
  }

  private static Stream<Long> ends(Stream<Incident> incidents) {
    return incidents.flatMap(each -> Stream.of(each.fromNanos(), each.toNanos()));
  }

  /** For each run, its series by name. Those of one name are thinned alike. */
  private List<Map<String, Series.Shown>> show(
      Function<ReportData, Map<String, Series>> part, NavigableSet<Long> moments) {
    Map<String, List<Series>> byName = new LinkedHashMap<>();
    runs()
        .forEach(
            run ->
                part.apply(reportData.get(run))
                    .forEach(
                        (name, series) ->
                            byName
                                .computeIfAbsent(name, key -> new ArrayList<>())
                                .add(series.later(start(run)))));
    List<Map<String, Series.Shown>> all =
        runs().<Map<String, Series.Shown>>map(run -> new LinkedHashMap<>()).toList();
    byName.forEach(
        (name, series) -> {
          Iterator<Series.Shown> shown = Series.show(series, moments).iterator();
          runs()
              .filter(run -> part.apply(reportData.get(run)).containsKey(name))
              .forEach(run -> all.get(run).put(name, shown.next()));
        });
    return all;
  }

  private MapThinning map(int run, NavigableSet<Long> moments) {
    ReportData data = reportData.get(run);
    NavigableSet<Long> own =
        moments.stream().map(nanos -> nanos - start(run)).collect(toCollection(TreeSet::new));
    return MapThinning.of(
        data.trails(), MapThinning.MOST_SHOWN, new MapFocus(own, incidents(data)));
  }
}
