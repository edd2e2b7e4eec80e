package hafensim.internal.replay.scenario.init;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.sim.BadInput;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What was kept, what was left out and where the client differs, for a person to read.
 *
 * @param tidy takes the scratch folder out of a message
 */
record Review(List<Fitting> fittings, UnaryOperator<String> tidy) {
  static final String FILE_NAME = "REVIEW.md";

  /** In the terminal. The file has them all. */
  private static final int MOST_DIFFERENCES = 20;

  /** A green run that rests on no check would be a lie. */
  void requireAPass() {
    if (sum(fitting -> fitting.onClient) == 0) {
      throw new BadInput(
          "no check passes on this client, so nothing was written"
              + differences().stream().findFirst().map(first -> "; in " + first).orElse("")
              + "; see `hafensim doctor`");
    }
  }

  String account(Path folder) {
    List<String> differences = differences();
    StringBuilder text =
        new StringBuilder("Wrote " + Plain.line(folder.toString()) + ". " + kept() + "\n\n");
    text.append(leftOut()).append("\n");
    int onStandIns = fittings.stream().mapToInt(each -> each.onStandIns).sum();
    text.append(
        onStandIns == 0
            ? "\n"
            : "Also left out: "
                + Numbers.count(onStandIns, "check")
                + " of our stand-ins, and not of the client.\n\n");
    if (differences.isEmpty()) {
      return text + "Known differences: none, in what was kept.\n";
    }
    text.append(
            "Known differences: "
                + differences.size()
                + ". Each may be a bug, and `check` now accepts it. Review them in ")
        .append(Plain.line(folder.resolve(FILE_NAME).toString()) + ".\n");
    differences.stream().limit(MOST_DIFFERENCES).forEach(line -> text.append("  " + line + "\n"));
    int more = differences.size() - MOST_DIFFERENCES;
    return text + (more > 0 ? "  and " + more + " more\n" : "");
  }

  String page() {
    Map<String, List<String>> byLack = new TreeMap<>();
    for (Fitting fitting : fittings) {
      if (!fitting.lacks.isEmpty()) {
        byLack
            .computeIfAbsent(String.join(", ", fitting.lacks), key -> new ArrayList<>())
            .add(nameOfLeftOut(fitting));
      }
    }
    return Templates.fill(
        "review.md",
        Map.of(
            "kept",
            kept(),
            "differences",
            list(differences().stream()),
            "leftOut",
            list(
                byLack.entrySet().stream()
                    .map(each -> "`" + each.getKey() + "`: " + String.join(", ", each.getValue()))),
            "standIns",
            list(fittings.stream().filter(each -> each.onStandIns > 0).map(Review::nameOfLeftOut)),
            "knownBugs",
            list(
                fittings.stream()
                    .filter(each -> each.kept() && each.knownBugs > 0)
                    .map(Review::shortName))));
  }

  private static String list(Stream<String> items) {
    String list = items.map(item -> "- " + item).collect(joining("\n"));
    return list.isEmpty() ? "None." : list;
  }

  private String kept() {
    return "It has "
        + fittings.stream().filter(Fitting::kept).count()
        + " of "
        + fittings.size()
        + " scenarios. Before any change, "
        + Numbers.count(sum(fitting -> fitting.onClient), "check")
        + " passed on the client's code, and "
        + sum(fitting -> fitting.knownBugs)
        + " showed a bug that the model has too.";
  }

  private String leftOut() {
    List<Fitting> lacking = fittings.stream().filter(each -> !each.lacks.isEmpty()).toList();
    if (lacking.isEmpty()) {
      return "Left out for what this client lacks: nothing.";
    }
    return "Left out: "
        + Numbers.count(lacking.stream().filter(each -> !each.kept()).count(), "scenario")
        + ", and "
        + Numbers.count(sum(fitting -> fitting.unsupported), "check")
        + " of others, since this client lacks "
        + lacking.stream()
            .flatMap(each -> each.lacks.stream())
            .distinct()
            .sorted()
            .collect(joining(", "))
        + ".";
  }

  private List<String> differences() {
    return fittings.stream()
        .flatMap(
            each ->
                each.differences.stream()
                    .map(how -> Plain.line(path(each) + ": " + tidy.apply(how))))
        .toList();
  }

  private int sum(ToIntFunction<Fitting> count) {
    return fittings.stream().filter(Fitting::kept).mapToInt(count).sum();
  }

  private static String path(Fitting fitting) {
    return fitting.name.toString().replace(File.separatorChar, '/');
  }

  private static String nameOfLeftOut(Fitting fitting) {
    return shortName(fitting) + (fitting.kept() ? " (in part)" : "");
  }

  private static String shortName(Fitting fitting) {
    return path(fitting).replaceAll("^" + Bundle.SCENARIOS + "/|\\.ya?ml$", "");
  }
}
