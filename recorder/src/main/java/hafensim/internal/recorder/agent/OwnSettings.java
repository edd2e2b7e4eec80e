package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.profile.ClientReader;
import hafensim.internal.recorder.profile.ClientSetting;
import hafensim.internal.recorder.profile.Scope;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.OwnSetting;
import hafensim.internal.sim.input.Setting;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tracks the settings that a client's profile declares, on whichever thread reads them. */
final class OwnSettings {
  /** The client's values, and what they come to. Neither is ever altered. */
  @SuppressWarnings("ArrayRecordComponent") // It is read in every frame, and never compared.
  private record Seen(@Nullable Object[] values, Map<Setting, Choice> choices) {}

  private final ClientSetting[] settings;
  private volatile Seen last;

  OwnSettings(ClientReader client) {
    settings =
        client.settings().stream()
            .filter(each -> each.setting instanceof OwnSetting)
            .toArray(ClientSetting[]::new);
    last = new Seen(new Object[settings.length], Map.of());
  }

  /** In the profile's order. Gives the same map for as long as nothing changes. */
  Map<Setting, Choice> read(Object glob) {
    Seen seen = last;
    Scope scope = new Scope(glob);
    for (int i = 0; i < settings.length; i++) {
      if (!Objects.equals(settings[i].value.raw(scope), seen.values()[i])) {
        return readAll(scope);
      }
    }
    return seen.choices();
  }

  private Map<Setting, Choice> readAll(Scope scope) {
    Seen seen = new Seen(new Object[settings.length], new LinkedHashMap<>());
    for (int i = 0; i < settings.length; i++) {
      seen.values()[i] = settings[i].value.raw(scope);
      Choice choice = settings[i].choice(seen.values()[i]);
      if (choice != null) {
        seen.choices().put(settings[i].setting, choice);
      }
    }
    last = seen;
    return seen.choices();
  }
}
