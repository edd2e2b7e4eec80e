package hafensim.internal.replay.analysis.diff;

import hafensim.internal.recorder.wire.RawAttributes;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Notes what a session gives its objects that a player may see, and that no table shows. */
final class UnreadAttributes {
  enum Kind {
    HEALTH(Gap.of("objects' health", "only a real client has that").remedy("use --client")),
    POSES(Gap.of("poses", "a client does not keep their names")),
    OTHERS(
        Gap.of("the values of objects' other attributes", "no table has them")
            .remedy("a profile's `objects:` can read them"));

    @SuppressWarnings("ImmutableEnumChecker") // Its collections are never changed.
    final Gap gap;

    Kind(Gap gap) {
      this.gap = gap;
    }
  }

  final Set<Kind> seen = EnumSet.noneOf(Kind.class);

  void note(List<Event> events) {
    for (int i = 0; i < events.size(); i++) {
      if (events.get(i).input() instanceof Input.ObjectDelta delta) {
        delta.attributes().forEach(this::note);
      }
    }
  }

  private void note(Attribute attribute) {
    if (attribute instanceof Attribute.Raw raw) {
      seen.add(
          switch (raw.type()) {
            case RawAttributes.HEALTH -> Kind.HEALTH;
            case RawAttributes.POSE -> Kind.POSES;
            default -> Kind.OTHERS;
          });
    }
  }
}
