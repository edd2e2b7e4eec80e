package hafensim.internal.replay.analysis.explain;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.History;
import hafensim.internal.replay.engine.TimedSetting;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.PlantFactory;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.weather.WeatherKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Finds resources in a version that a setting does not affect, or whose code the model does not
 * know. Neither case is a fault.
 */
final class OtherVersions implements Detector {
  /** A plant whose library the fork has no copy of. */
  private record Stranger(Setting setting, String why) {}

  private final History history;
  private final Consumer<Incident> found;
  private final Map<Integer, Input.ResourceName> names = new HashMap<>();
  private final Map<Integer, Stranger> strangers = new TreeMap<>();

  /** The first delta that draws an object from each resource. */
  private final Map<Integer, Event> firstUses = new HashMap<>();

  private final Map<Setting, TimedSetting> thinned = Setting.newMap();

  /** Whether anything has come since the strangers were last gone through. */
  private boolean news;

  OtherVersions(History history, Consumer<Incident> found) {
    this.history = history;
    this.found = found;
  }

  @Override
  public void frame(Frame frame) {
    for (Event event : frame.inputs()) {
      see(event, frame);
    }
    if (news && !thinned.isEmpty()) {
      news = false;
      strangers.entrySet().removeIf(each -> reported(each.getKey(), each.getValue(), frame));
    }
  }

  private void see(Event event, Frame frame) {
    Input input = event.input();
    if (input instanceof Input.ObjectDelta delta) {
      for (Attribute attribute : delta.attributes()) {
        if (attribute instanceof Attribute.Drawable drawable) {
          news |= firstUses.putIfAbsent(drawable.resource(), event) == null;
        }
      }
    } else if (input instanceof Input.ResourceName name) {
      names.put(name.id(), name);
      news = true;
      WeatherKind.otherVersion(name.name(), name.version())
          .map(Gap::why)
          .ifPresent(
              text ->
                  found.accept(
                      new Incident(
                          Kind.WEATHER_VERSION,
                          event.nanos(),
                          event.nanos(),
                          0,
                          "The weather " + text + ".",
                          List.of("at " + Times.format(event.nanos()) + ": the server names it"),
                          Incident.at(frame.nanos()) + " --table weather",
                          Grade.NOTE,
                          CauseHints.NONE)));
    } else if (input instanceof Input.ResourceArrival arrival && arrival.facts() != null) {
      see(arrival.id(), arrival.facts());
      news = true;
    } else if (input instanceof Input.SettingChange change
        && change.choice() instanceof Choice.Percent percent) {
      news = true;
      thinned.compute(
          change.setting(),
          (setting, old) ->
              percent.percent() == 100 ? null : new TimedSetting(change, event.nanos()));
    }
  }

  private void see(int id, ResourceFacts facts) {
    PlantFactory factory = facts.plant();
    if (factory != null && !factory.adopted(facts.libraries())) {
      String used =
          facts.libraries().stream()
              .filter(library -> library.name().equals(factory.library()))
              .map(library -> "v" + library.version())
              .collect(joining(", "));
      strangers.put(
          id,
          new Stranger(
              factory.setting(),
              "its factory is of "
                  + factory.library()
                  + " "
                  + used
                  + ", and the fork's own copy is of v"
                  + factory.adoptedVersion()));
    }
  }

  private boolean reported(int id, Stranger stranger, Frame frame) {
    Event use = firstUses.get(id);
    TimedSetting setting = thinned.get(stranger.setting());
    Input.ResourceName name = names.get(id);
    if (use == null || setting == null || name == null) {
      return false;
    }
    found.accept(
        new Incident(
            Kind.PLANT_VERSION,
            frame.nanos(),
            frame.nanos(),
            0,
            "The plant "
                + Plain.word(name.name())
                + " keeps all its sprouts, since "
                + stranger.why()
                + ".",
            List.of("settings: " + setting, history.line(use)),
            Incident.at(frame.nanos()) + " --table gobs",
            Grade.NOTE,
            CauseHints.NONE));
    return true;
  }
}
