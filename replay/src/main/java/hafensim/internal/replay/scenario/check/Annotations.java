package hafensim.internal.replay.scenario.check;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.replay.output.text.Plain;
import java.util.stream.Stream;

/** The workflow commands by which GitHub Actions shows a failure beside its line. */
public final class Annotations {
  private Annotations() {}

  public static String of(Result result) {
    return result.verdicts().stream().filter(Verdict::bad).map(Annotations::of).collect(joining())
        + (result.gaps().isEmpty()
            ? ""
            : "::warning file="
                + property(result.place().path())
                + "::"
                + data(result.gaps().toString())
                + "\n");
  }

  private static String of(Verdict verdict) {
    Place place = verdict.place();
    String message =
        Stream.concat(Stream.of(verdict.summary()), verdict.details().stream())
            .map(Annotations::data)
            .collect(joining("%0A"));
    return "::error file="
        + property(place.path())
        + ",line="
        + place.line()
        + ",col="
        + place.column()
        + ",title="
        + property(verdict.title())
        + "::"
        + message
        + "\n";
  }

  private static String data(String text) {
    return Plain.line(text).replace("%", "%25");
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}
