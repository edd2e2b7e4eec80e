package hafensim.internal.replay.analysis.explain;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.engine.TimedSetting;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The edits that remove one suspected cause of a fault in the objects. */
final class SceneRemovals {
  private SceneRemovals() {}

  /** Nothing waits for a loader or for the map view, as in any what-if. */
  record Waiting() implements Removal {
    @Override
    public Source from(Source source) {
      return source.with(Conditions.NONE.withEdits(true));
    }
  }

  /** A setting stays at its default in a span, whether the log or an option changed it. */
  record Switched(BuiltInSetting setting, long fromNanos, long toNanos) implements Removal {
    @Override
    public Source from(Source source) {
      Input.SettingChange initial = new Input.SettingChange(setting, setting.initial());
      Conditions old = source.conditions();
      List<TimedSetting> settings =
          old.settings().stream()
              .map(
                  each ->
                      covers(Math.max(each.nanos(), 0), each.change())
                          ? new TimedSetting(initial, each.nanos())
                          : each)
              .toList();
      return source
          .under(old.withSettings(settings))
          .edited(
              () ->
                  (event, out) ->
                      out.accept(
                          covers(event.nanos(), event.input()) ? event.with(initial) : event));
    }

    private boolean covers(long nanos, Input input) {
      return input instanceof Input.SettingChange change
          && change.setting() == setting
          && nanos >= fromNanos
          && nanos < toNanos;
    }

    @Override
    public boolean changesLoading() {
      return true;
    }
  }

  /** A delta comes before the first newer one for its object. */
  record LateDelta(Input.ObjectDelta late) implements Removal {
    @Override
    public Source from(Source source) {
      return early(
          source,
          List.of(late),
          input ->
              input instanceof Input.ObjectDelta delta
                  && delta.id() == late.id()
                  && delta.frame() >= late.frame());
    }

    @Override
    public boolean changesLoading() {
      return true;
    }
  }

  /** A resource is named, and has loaded, before its first use. */
  record LateName(Input.ResourceName name, Input.ResourceArrival arrival) implements Removal {
    @Override
    public Source from(Source source) {
      return early(
          source, List.of(name, arrival), input -> input.resourceIds().contains(name.id()));
    }

    @Override
    public boolean changesLoading() {
      return true;
    }
  }

  /** Moves some inputs to just before the first that passes a test. */
  private static Source early(Source source, List<Input> moved, Predicate<Input> before) {
    return source.edited(
        () ->
            new Edit() {
              private boolean sent;

              @Override
              public void pass(Event event, Consumer<Event> out) {
                if (!sent && before.test(event.input())) {
                  sent = true;
                  moved.forEach(input -> out.accept(event.with(input)));
                }
                if (!moved.contains(event.input())) {
                  out.accept(event);
                }
              }
            });
  }
}
