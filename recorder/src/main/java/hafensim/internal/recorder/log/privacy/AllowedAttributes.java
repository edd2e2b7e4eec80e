package hafensim.internal.recorder.log.privacy;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.recorder.wire.RawAttributes;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Applies the allow-list to a scenario's attributes, as decoding does to a server's. Of the raw
 * attributes it keeps only pose and health, and it keeps the bytes of a resource attribute only for
 * a sway.
 */
final class AllowedAttributes implements Edit {
  private final LeftOut.Tally dropped = new LeftOut.Tally();
  private final Set<Integer> swayIds = new HashSet<>();
  private final Predicate<Input> spared;

  /** Takes the inputs that pass as they are. */
  AllowedAttributes(Predicate<Input> spared) {
    this.spared = spared;
  }

  /** Whether an input is of the world, with no further layers and only allowed attributes. */
  boolean fits(Input input) {
    List<Input> passed = new ArrayList<>();
    pass(new Event(0, input), event -> passed.add(event.input()));
    return passed.equals(List.of(input))
        && input.kind().topic() != Topic.INTERFACE
        && !(input instanceof Input.Grid grid && grid.layers().length() > 0);
  }

  @Override
  public void pass(Event event, Consumer<Event> kept) {
    if (spared.test(event.input())) {
      kept.accept(event);
      return;
    }
    if (event.input() instanceof Input.ResourceName name) {
      if (name.name().equals(Attribute.Custom.SWAY)) {
        swayIds.add(name.id());
      } else {
        swayIds.remove(name.id());
      }
    }
    kept.accept(
        event.input() instanceof Input.ObjectDelta delta && !delta.routine()
            ? event.with(
                delta.with(
                    delta.attributes().stream()
                        .map(this::allowed)
                        .filter(Objects::nonNull)
                        .toList()))
            : event);
  }

  private @Nullable Attribute allowed(Attribute attribute) {
    return switch (attribute.kind()) {
      case RAW -> {
        var raw = (Attribute.Raw) attribute;
        Attribute allowed = RawAttributes.allowed(raw);
        if (allowed == null) {
          dropped.addAttribute(raw.type());
        }
        yield allowed;
      }
      case CUSTOM -> {
        var custom = (Attribute.Custom) attribute;
        yield swayIds.contains(custom.resource())
            ? custom
            : cut(
                custom,
                new Attribute.Custom(custom.resource(), null),
                LeftOut.Part.RESOURCE_ATTRIBUTE);
      }
      case FOLLOW ->
          cut(
              attribute,
              new Attribute.Follow(((Attribute.Follow) attribute).target()),
              LeftOut.Part.BONE);
      case MOVE, DRAWABLE, COMPOSITE, OVERLAY, OVERLAY_REMOVAL, WALK, WALK_STEP, HOMING, STOP ->
          attribute;
    };
  }

  private Attribute cut(Attribute whole, Attribute rest, LeftOut.Part part) {
    if (rest.equals(whole)) {
      return whole;
    }
    dropped.add(part);
    return rest;
  }

  @Override
  public LeftOut leftOut() {
    return dropped.total();
  }
}
