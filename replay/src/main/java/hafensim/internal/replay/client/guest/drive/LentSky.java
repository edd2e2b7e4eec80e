package hafensim.internal.replay.client.guest.drive;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.wire.Login;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lends a client a light and an astronomy until its session sends its own. A real server sends both
 * first, and the interface crashes without them. They are taken back whenever a field is read.
 */
final class LentSky {
  /** By the message that ends the loan, the fields of {@code Glob} and the values that it sets. */
  private final Map<InputKind, Map<String, Object>> loans = new EnumMap<>(InputKind.class);

  /** Those that hold a lent value now. */
  private final List<String> filled = new ArrayList<>();

  private final Object glob;

  LentSky(Object glob) {
    this.glob = glob;
  }

  /**
   * Lets the client decode each message and undoes it, which shows the fields of a fork's own that
   * follow from it.
   */
  void borrow(Consumer<Input> deliver) {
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
    lend();
  }

  boolean lendsLight() {
    return loans.containsKey(InputKind.LIGHT);
  }

  /** The client is about to be given a message of this kind. */
  void comes(InputKind kind) {
    if (loans.containsKey(kind)) {
      takeBack();
      loans.remove(kind);
      lend();
    }
  }

  <T> T without(Supplier<T> work) {
    takeBack();
    try {
      return work.get();
    } finally {
      lend();
    }
  }

  private void lend() {
    for (Map<String, Object> loan : loans.values()) {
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
