package hafensim.internal.replay.analysis.summary;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.profile.LineTrials;
import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.replay.client.guest.link.Status;
import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.client.host.ClientEngine;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.engine.SessionStart;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.replay.output.text.Credits;
import hafensim.internal.replay.output.text.Sections;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reports which of the things that a replay and the recorder need a client has. */
public final class ClientSupport {
  private final Sections text = new Sections();
  private boolean healthy = true;
  private Gaps gaps = Gaps.NONE;

  public ClientSupport(ClientBuild build) {
    // A path that is not there, or a profile that cannot be read, is bad usage, and no finding
    // about a client.
    build.resources();
    try (ClientEngine engine = new ClientEngine(build, List.of(), SessionStart.USUAL)) {
      Optional<String> failure = ProbeSession.run(engine);
      if (failure.isPresent()) {
        fail("Replaying", failure.get());
        gaps = Gaps.of(engine.gaps(), List.of(BuiltInField.values()));
      } else {
        describe(engine.status(), build.profile());
      }
      tryProfile(engine, build.profile());
    } catch (BadInput e) {
      fail("Replaying", e.getMessage());
    }
    try {
      text.add("Recording", "yes; its logs will say " + build.recognise());
    } catch (BadInput e) {
      fail("Recording", e.getMessage());
    }
  }

  private void describe(Status status, Profile profile) {
    List<Field> all = profile.schema().fields();
    gaps = Gaps.of(status.gaps(), all).and(Gaps.ofUnsupported(status.provenance(), all));
    text.add(
        "Replaying",
        "yes: it has every method that hafensim hooks, and accepted an object, an"
            + " overlay, a walk, a light and a weather");
    text.add("Rules", "nearest to " + status.provenance().rules());
    text.add("Given", status.preparations());
    Status.Counts counts = status.counts();
    text.add(
        "Interface",
        counts.widgets()
            + " widgets, with "
            + counts.blanks().size()
            + " blanks for missing resources");
    text.add(
        "Threads",
        "in step: "
            + (counts.threads().isEmpty()
                ? "none of its own"
                : String.join(", ", counts.threads())));
    text.add(
        "Settings",
        List.of(
            "supported: " + settings(profile, status.settings()::contains),
            "unsupported: " + settings(profile, setting -> !status.settings().contains(setting))));
    List<String> fields = new ArrayList<>(Credits.of(status.provenance(), all));
    fields.add("tables: " + tables(profile.schema()::has));
    fields.add("unsupported tables: " + tables(Table::modelOnly));
    fields.add("With the game's own --resources, their code takes the place of most stand-ins.");
    text.add("Fields", fields);
  }

  private void tryProfile(ClientEngine engine, Profile profile) {
    List<String> lines = new ArrayList<>(List.of(profile.name()));
    List<String> mistakes = new ArrayList<>(engine.mistakes());
    for (LineTrials.Result result : engine.tryLines()) {
      String kind = "the " + result.kind() + " ";
      if (!result.mistake().isEmpty()) {
        mistakes.add(result.mistake());
      } else if (result.kind() == LineTrials.Kind.ACTION) {
        lines.add(kind + result.name() + " is there, and was not run");
      } else if (OwnField.isName(result.name())) {
        lines.add(kind + result.name() + " is " + Cells.shown(result.value()));
        if (result.value() instanceof Datum.Absent) {
          gaps = gaps.and("all of " + kind + result.name(), "it had no value to try");
        }
      }
    }
    healthy &= mistakes.isEmpty();
    mistakes.forEach(mistake -> lines.add("wrong: " + mistake));
    text.add("Profile", lines);
  }

  private static String tables(Predicate<Table> wanted) {
    return Stream.of(Table.values()).filter(wanted).map(Table::toString).collect(joining(", "));
  }

  private static String settings(Profile profile, Predicate<Setting> wanted) {
    StringJoiner names = new StringJoiner(", ").setEmptyValue("none");
    Stream.<Setting>concat(
            Stream.of(BuiltInSetting.values()), profile.schema().ownSettings().stream())
        .filter(wanted)
        .forEach(setting -> names.add(setting.toString()));
    return names.toString();
  }

  private void fail(String heading, @Nullable String why) {
    healthy = false;
    text.add(heading, "no: " + why);
  }

  public String verdict() {
    return healthy
        ? "This client can be replayed and recorded."
        : "Some things do not work with this client.";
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
