package hafensim.internal.replay.client.guest;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.Caveat;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Setting;
import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The settings that a client has, and the ways to write them. */
final class Options {
  private static final String PERFORMANCE = "io.brodgar.perf.Performance";
  private static final String MEMBER = "io.brodgar.session.Sessions$Member";

  private final Client client;
  private final Map<Setting, Executable> setters = new EnumMap<>(Setting.class);
  private final Set<Setting> supported = EnumSet.noneOf(Setting.class);
  private final Set<Setting> lacking = EnumSet.noneOf(Setting.class);
  private final List<Object> members = new ArrayList<>();
  private @Nullable Object glob;
  private boolean dormant;

  Options(Client client) {
    this.client = client;
    for (Setting setting : Setting.values()) {
      Executable setter =
          client.find(
              PERFORMANCE,
              setting + (setting.kind() == Setting.Kind.PERCENT ? "(int)" : "(boolean)"));
      if (setter != null && client.has(PERFORMANCE, setting.toString())) {
        setters.put(setting, setter);
        supported.add(setting);
      }
    }
    if (client.has("haven.Glob", "dormant")) {
      supported.add(Setting.DORMANT);
    }
  }

  /** The fork's setters reach objects through its list of sessions. */
  void join(OfflineSession session) {
    glob = session.glob;
    if (client.has(MEMBER, "ui")) {
      Object member = client.unconstructed(MEMBER);
      Peek.set(member, "ui", session.ui());
      members.add(member);
      session.preparations.add("a place among Sessions.members()");
    }
  }

  /**
   * Writes a setting, if the client has it.
   *
   * @param bySetter whether the client is to follow it up, as when a player changes it
   */
  void set(Input.SettingChange change, boolean bySetter) {
    Setting setting = change.setting();
    Object value =
        change.choice() instanceof Choice.Percent percent
            ? (Object) percent.percent()
            : (Object) (change.choice() == Choice.Switch.ON);
    if (!supported.contains(setting)) {
      // The camera tells on the weather only through ambience, which is then lacking itself.
      if (setting != Setting.CAMERA && !change.choice().equals(setting.initial())) {
        lacking.add(setting);
      }
    } else if (setting == Setting.DORMANT) {
      dormant = change.choice() == Choice.Switch.ON;
      Peek.set(requireNonNull(glob), "dormant", dormant);
    } else if (bySetter) {
      Client.invoke(requireNonNull(setters.get(setting)), null, value);
    } else {
      Peek.set(client.type(PERFORMANCE), setting.toString(), value);
    }
  }

  boolean dormant() {
    return dormant;
  }

  List<Object> members() {
    return new ArrayList<>(members);
  }

  Rules rules() {
    return supported.isEmpty() ? Rules.UPSTREAM : Rules.BRODGAR;
  }

  Set<Setting> supported() {
    return supported;
  }

  Set<Setting> lacking() {
    return lacking;
  }

  List<Caveat> caveats() {
    String keys = lacking.stream().map(Setting::toString).collect(joining(", "));
    return lacking.isEmpty()
        ? List.of()
        : List.of(
            new Caveat(
                "this client does not support these settings, so they did nothing: " + keys,
                Caveat.Kind.WARNING));
  }
}
