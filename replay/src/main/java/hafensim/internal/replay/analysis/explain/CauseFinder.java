package hafensim.internal.replay.analysis.explain;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.engine.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides which suspects are causes: those without which a replay loses the incident. */
public final class CauseFinder {
  /** The search for one finding's causes. */
  private static final class Search {
    final Incident incident;
    final List<Suspect> suspects;
    final Map<Suspect, Trials.Result> results = new HashMap<>();

    /** Each is one suspect, or several that have to go together. */
    final List<List<Suspect>> causes = new ArrayList<>();

    Search(Incident incident) {
      this.incident = incident;
      this.suspects = incident.hints().suspects().get();
    }
  }

  private final Trials trials;

  private CauseFinder(Trials trials) {
    this.trials = trials;
  }

  /** The same findings, each with the causes of the incident that it tells of. */
  public static List<Finding> explain(List<Finding> findings, Source source) {
    List<Search> searches = search(findings, source);
    return IntStream.range(0, findings.size())
        .mapToObj(i -> findings.get(i).with(words(searches.get(i))))
        .toList();
  }

  static Causes untested(Incident incident) {
    return words(new Search(incident));
  }

  private static List<Search> search(List<Finding> findings, Source source) {
    List<Incident> told = findings.stream().map(Finding::worst).toList();
    List<Search> searches = told.stream().map(Search::new).toList();
    CauseFinder finder = new CauseFinder(new Trials(source, told));
    finder.run(searches.stream().filter(each -> each.incident.fault()).toList());
    // Every long session has notes, and they are not worth a wait.
    finder.run(
        searches.stream()
            .filter(each -> !each.incident.fault() && !Trials.late(each.incident))
            .toList());
    return searches;
  }

  /** By turns, so that one finding cannot use up the replays. */
  private void run(List<Search> searches) {
    int turns = searches.stream().mapToInt(each -> each.suspects.size()).max().orElse(0);
    for (int turn = 0; turn < turns; turn++) {
      for (Search search : searches) {
        if (turn < search.suspects.size()
            && (search.causes.isEmpty() || !trials.slow(search.incident))) {
          tryAlone(search, search.suspects.get(turn));
        }
      }
    }
    searches.stream()
        .filter(each -> each.causes.isEmpty() && each.suspects.size() > 1)
        .forEach(this::tryTogether);
  }

  private void tryAlone(Search search, Suspect suspect) {
    Trials.Result result = without(List.of(suspect), search);
    search.results.put(suspect, result);
    if (result == Trials.Result.GONE) {
      search.causes.add(List.of(suspect));
    }
  }

  /** Two things can each be enough. They are named only if every one of them has to go. */
  private void tryTogether(Search search) {
    List<Suspect> needed = search.suspects;
    if (without(needed, search) != Trials.Result.GONE) {
      return;
    }
    for (Suspect suspect : search.suspects) {
      List<Suspect> rest = needed.stream().filter(each -> !each.equals(suspect)).toList();
      Trials.Result result = rest.isEmpty() ? Trials.Result.STAYS : without(rest, search);
      if (result == Trials.Result.UNKNOWN) {
        return;
      }
      needed = result == Trials.Result.GONE ? rest : needed;
    }
    search.causes.add(needed);
  }

  private Trials.Result without(List<Suspect> suspects, Search search) {
    return trials.without(suspects.stream().map(Suspect::removal).toList(), search.incident);
  }

  private static Causes words(Search search) {
    List<String> justBefore = new ArrayList<>();
    for (Suspect suspect : search.suspects) {
      if (search.causes.stream().anyMatch(cause -> cause.contains(suspect))) {
        continue;
      }
      if (search.results.get(suspect) != Trials.Result.STAYS) {
        justBefore.add(suspect.text() + " (not tested)");
      } else if (search.causes.isEmpty()) {
        justBefore.add(suspect.text() + " (it happens without this too)");
      }
    }
    return new Causes(
        Stream.concat(
                search.incident.hints().shown().stream(),
                search.causes.stream().map(CauseFinder::words))
            .toList(),
        justBefore);
  }

  private static String words(List<Suspect> cause) {
    return cause.stream().map(Suspect::text).collect(joining("; and "))
        + (cause.size() > 1 ? " (it goes only when all of these do)" : "");
  }
}
