package hafensim.internal.replay.analysis.summary;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.client.guest.Status;
import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.client.host.ClientEngine;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.output.text.Credits;
import hafensim.internal.replay.output.text.FieldPatterns;
import hafensim.internal.replay.output.text.Sections;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a client has, of all that a replay and the recorder need. */
public final class Checkup {
  private final Sections text = new Sections();
  private boolean healthy = true;
  private Gaps gaps = Gaps.NONE;

  public Checkup(ClientBuild build) {
    // A path that is not there is bad usage, and no finding about a client.
    build.paths();
    try (ClientEngine engine = new ClientEngine(build, List.of(), Ordering.ASSUMED, 0)) {
      Optional<String> failure = Trial.run(engine);
      if (failure.isPresent()) {
        fail("Replaying", failure.get());
        gaps = Gaps.ofCaveats(engine.caveats(), List.of(Field.values()));
      } else {
        describe(engine.status());
      }
    } catch (BadInput e) {
      fail("Replaying", e.getMessage());
    }
    try {
      text.add("Recording", "yes; its logs will say " + build.recognise());
    } catch (BadInput e) {
      fail("Recording", e.getMessage());
    }
  }

  private void describe(Status status) {
    gaps = Gaps.ofCaveats(status.caveats(), List.of(Field.values()));
    List<Field> unsupported =
        status.provenance().among(List.of(Field.values()), Origin.UNSUPPORTED);
    if (!unsupported.isEmpty()) {
      gaps = gaps.and(FieldPatterns.shorten(unsupported) + ", which this client does not support");
    }
    text.add(
        "Replaying",
        "yes: it has every seam, and took an object, an overlay, a light and a weather");
    text.add("Rules", "nearest to " + status.provenance().rules());
    text.add("Given", status.preparations());
    text.add(
        "Settings",
        List.of(
            "supported: " + settings(status.settings()::contains),
            "unsupported: " + settings(setting -> !status.settings().contains(setting))));
    List<String> fields = new ArrayList<>(Credits.of(status.provenance(), List.of(Field.values())));
    fields.add(
        "unsupported tables: "
            + Stream.of(Table.values())
                .filter(Table::modelOnly)
                .map(Table::toString)
                .collect(joining(", ")));
    fields.add("With the game's own --resources, their code takes the place of most stand-ins.");
    text.add("Fields", fields);
  }

  private static String settings(Predicate<Setting> wanted) {
    StringJoiner names = new StringJoiner(", ").setEmptyValue("none");
    Stream.of(Setting.values()).filter(wanted).forEach(setting -> names.add(setting.toString()));
    return names.toString();
  }

  private void fail(String heading, @Nullable String why) {
    healthy = false;
    text.add(heading, "no: " + why);
  }

  public String verdict() {
    return healthy
        ? "This client can be replayed and recorded."
        : "Not all works with this client.";
  }

  public Gaps gaps() {
    return gaps;
  }

  public boolean healthy() {
    return healthy;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
