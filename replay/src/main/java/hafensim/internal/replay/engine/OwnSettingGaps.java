package hafensim.internal.replay.engine;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.log.ClientOption;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.replay.output.text.SettingText;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.OwnSetting;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Schema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Reports a gap where a player's own setting affects the session, and the engine does not have that
 * setting.
 */
public final class OwnSettingGaps {
  private final Schema schema;
  private final Map<Setting, ClientOption> effects = new HashMap<>();

  /** When each first came on. What it has done may last, so it is never taken to be off again. */
  private final Map<ClientOption, Event> on = new LinkedHashMap<>();

  private final Set<Field> outOfReach = Field.newSet();
  private final Set<Setting> undescribed = Setting.newSet();

  OwnSettingGaps(Header header, Schema schema) {
    this.schema = schema;
    header.options().forEach(option -> effects.put(option.setting(), option));
  }

  void follow(Event event) {
    if (!(event.input() instanceof Input.SettingChange change
        && change.setting() instanceof OwnSetting setting
        && change.choice() instanceof Choice.Own choice
        && !schema.has(setting))) {
      return;
    }
    ClientOption option = effects.get(setting);
    if (option == null && undescribed.size() < ClientOption.MOST) {
      undescribed.add(setting);
    } else if (option != null && option.isOn(choice.value())) {
      on.putIfAbsent(option, event);
      outOfReach.addAll(option.affects());
    }
  }

  /** The fields of its gaps so far. */
  public Set<Field> outOfReach() {
    return outOfReach;
  }

  /** Those whose profile does not say what they affect, so that they may explain any difference. */
  public Set<Setting> undescribed() {
    return undescribed;
  }

  List<Gap> gaps() {
    String lacker = schema.client() ? "this client" : "the model";
    Map<List<Field>, List<Event>> byFields = new LinkedHashMap<>();
    on.forEach(
        (option, event) ->
            byFields.computeIfAbsent(option.affects(), key -> new ArrayList<>()).add(event));
    List<Gap> gaps = new ArrayList<>();
    byFields.forEach(
        (fields, changes) -> {
          String options =
              changes.stream()
                  .map(event -> SettingText.format((Input.SettingChange) event.input()))
                  .collect(joining(", "));
          gaps.add(
              Gap.of(
                      FieldPatterns.shorten(fields),
                      "the player had " + options + ", which " + lacker + " does not have")
                  .from(changes.get(0).nanos())
                  .remedy("replay it with the player's --client and --profile")
                  .in(Set.copyOf(fields)));
        });
    return gaps;
  }
}
