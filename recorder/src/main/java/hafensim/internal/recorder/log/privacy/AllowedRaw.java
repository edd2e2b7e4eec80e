package hafensim.internal.recorder.log.privacy;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.recorder.wire.RawAttributes;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Drops every raw attribute but a pose and a health, and counts them. */
final class AllowedRaw implements Edit {
  private final LeftOut.Tally dropped = new LeftOut.Tally();

  @Override
  public void pass(Event event, Consumer<Event> kept) {
    kept.accept(
        event.input() instanceof Input.ObjectDelta delta && !delta.routine()
            ? event.with(delta.with(allowed(delta.attributes())))
            : event);
  }

  private List<Attribute> allowed(List<Attribute> attributes) {
    List<Attribute> kept = new ArrayList<>(attributes.size());
    for (Attribute attribute : attributes) {
      Attribute allowed =
          attribute instanceof Attribute.Raw raw ? RawAttributes.allowed(raw) : attribute;
      if (allowed == null) {
        dropped.addAttribute(((Attribute.Raw) attribute).type());
      } else {
        kept.add(allowed);
      }
    }
    return List.copyOf(kept);
  }

  @Override
  public LeftOut leftOut() {
    return dropped.total();
  }
}
