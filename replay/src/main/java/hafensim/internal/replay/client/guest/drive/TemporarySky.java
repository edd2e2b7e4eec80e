package hafensim.internal.replay.client.guest.drive;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.wire.Login;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives a client a light and an astronomy until its session sends its own. A real server sends both
 * first, and the interface crashes without them. They are removed while a field is read, so that no
 * field shows them.
 */
final class TemporarySky {
  private static final String LIGHT = "lightamb";

  /** By the message that ends the loan, the fields of {@code Glob} and the values that it sets. */
  private final Map<InputKind, Map<String, Object>> loans = new EnumMap<>(InputKind.class);

  /** The client's fields that hold a temporary value now. */
  private final List<String> filled = new ArrayList<>();

  private final Object glob;

  /** Whether the session has sent fades, but no full light. */
  private boolean onlyFades;

  TemporarySky(Object glob) {
    this.glob = glob;
  }

  /**
   * Lets the client decode each message and undoes it, which shows the fields of a fork's own that
   * follow from it.
   */
  void start(Consumer<Input> deliver) {
    for (Input message : Login.SKY) {
      Map<String, @Nullable Object> before = Peek.changeableFields(glob);
      deliver.accept(message);
      Map<String, Object> loan = new LinkedHashMap<>();
      before.forEach(
          (name, old) -> {
            Object now = Peek.orNull(glob, name);
            if (old == null && now != null) {
              loan.put(name, now);
            }
            Peek.set(glob, name, old);
          });
      loans.put(message.kind(), loan);
    }
    install();
  }

  /** Whether the session has sent no light at all. */
  boolean suppliesLight() {
    return loans.containsKey(InputKind.LIGHT) && !onlyFades;
  }

  /** Whether any of what the sun may be built from is ours. */
  boolean suppliesAnyLight() {
    return !Collections.disjoint(filled, loans.getOrDefault(InputKind.LIGHT, Map.of()).keySet());
  }

  /** The client is about to be given this message. */
  void comes(Input message) {
    if (loans.containsKey(message.kind())) {
      takeBack();
      if (message instanceof Input.LightChange light && light.incremental()) {
        onlyFades = true;
      } else {
        loans.remove(message.kind());
      }
      install();
    }
  }

  /**
   * A fork may have a light of its own that only a full message sets, and that no fade gives it.
   */
  void worldTicked() {
    if (onlyFades) {
      install();
    }
  }

  <T> T without(Supplier<T> work) {
    takeBack();
    try {
      return work.get();
    } finally {
      install();
    }
  }

  private void install() {
    for (Map<String, Object> loan : loans.values()) {
      // A fade from no light crashes the client, and must go on doing so.
      if (onlyFades && loan.containsKey(LIGHT) && Peek.orNull(glob, LIGHT) == null) {
        continue;
      }
      loan.forEach(
          (name, value) -> {
            if (Peek.orNull(glob, name) == null) {
              Peek.set(glob, name, value);
              filled.add(name);
            }
          });
    }
  }

  private void takeBack() {
    filled.forEach(name -> Peek.set(glob, name, null));
    filled.clear();
  }
}
