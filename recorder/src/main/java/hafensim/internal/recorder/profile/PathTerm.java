package hafensim.internal.recorder.profile;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value as a profile writes it, such as a literal or a path. */
sealed interface PathTerm {
  /** A number, a flag, a string or null. */
  record Literal(@Nullable Object value) implements PathTerm {}

  /**
   * Names joined by dots. Which of them name a class is decided when a client is at hand.
   *
   * @param made whether it starts with {@code new}
   */
  record Chain(boolean made, List<Name> names) implements PathTerm {
    boolean endsInField() {
      return names.size() > 1 && names.get(names.size() - 1).arguments() == null;
    }
  }

  /** {@code Class::method}, which stands for a {@code Consumer}. */
  record MethodName(Chain owner, Name method) implements PathTerm {}

  /** {@code path = term}, which only a statement can be. */
  record Assignment(Chain target, PathTerm value) implements PathTerm {}

  /**
   * One name of a chain.
   *
   * @param offset where it starts in its line
   * @param arguments null unless it is called
   */
  record Name(String text, int offset, @Nullable List<PathTerm> arguments) {}
}
