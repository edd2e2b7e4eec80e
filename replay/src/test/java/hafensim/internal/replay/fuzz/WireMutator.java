package hafensim.internal.replay.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import java.util.ArrayList;
import java.util.List;

/** Changes tagged values and keeps them well formed, so that the change reaches the model. */
final class WireMutator {
  private WireMutator() {}

  static List<Value> change(List<Value> values, Luck luck) {
    List<Value> changed = new ArrayList<>(values);
    int at = luck.below(values.size());
    if (values.isEmpty() || luck.oneIn(8)) {
      changed.add(luck.oneIn(2) ? at : values.size(), any(luck));
    } else if (values.get(at) instanceof Value.Group group
        && group.tag() == Tag.LIST
        && !luck.oneIn(8)) {
      changed.set(at, new Value.Group(Tag.LIST, change(group.items(), luck)));
    } else if (luck.oneIn(8)) {
      luck.disturb(changed);
    } else {
      changed.set(at, luck.oneIn(2) ? of(values.get(at).tag(), luck) : any(luck));
    }
    return changed;
  }

  static Value any(Luck luck) {
    return of(luck.pick(List.of(Tag.values())), luck);
  }

  private static Value of(Tag tag, Luck luck) {
    return switch (tag) {
      case FLOAT32 -> Value.Scalar.of((float) luck.real());
      case FLOAT64 -> Value.Scalar.of(luck.real());
      case STRING -> new Value.Text(luck.name());
      case BYTES -> new Value.Raw(Bytes.wrap(luck.name().getBytes(UTF_8)));
      case LIST, MAP -> {
        Value inner = new Value.Group(tag, List.of(any(luck), any(luck)));
        for (int depth = luck.oneIn(8) ? luck.below(40) : 0; depth > 0; depth--) {
          inner = new Value.Group(Tag.LIST, List.of(inner));
        }
        yield inner;
      }
      default ->
          tag.width() > 0
              ? new Value.Scalar(tag, luck.whole(0))
              : new Value.Group(tag, tag.parts().stream().map(part -> of(part, luck)).toList());
    };
  }
}
