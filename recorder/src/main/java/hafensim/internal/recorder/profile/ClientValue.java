package hafensim.internal.recorder.profile;

import hafensim.internal.recorder.yaml.Misplaced;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.function.Consumer;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Where one client keeps one value. */
public final class ClientValue {
  /** What {@link #raw} gives when the value could not be read. */
  public static final Object UNREAD = new Object();

  public final Line line;
  final Code code;
  private final Field.Type type;
  private final Consumer<Misplaced> onMistake;

  /** Takes what to do with a mistake that shows only when the line runs. */
  ClientValue(ClassLoader loader, Line line, Field.Type type, Consumer<Misplaced> onMistake) {
    this.line = line;
    this.code = PathCompiler.compile(loader, line, PathCompiler.Use.READ);
    this.type = type;
    this.onMistake = onMistake;
    if (type == Field.Type.TEXT
        ? !code.type().getName().matches("haven\\.Indir|haven\\.Session\\$.*|java\\.lang\\.Object")
        : !Values.mayBe(code.type())) {
      throw wrongKind(code.type());
    }
  }

  /** The resource of the weather that its path starts at; null if it starts elsewhere. */
  public @Nullable String weather() {
    return PathCompiler.resourceOf(PathParser.path(line).names().get(0));
  }

  /** The client's own object. */
  public @Nullable Object raw(Scope scope) {
    try {
      return code.in(scope);
    } catch (Misplaced e) {
      report(e);
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
      boolean loading =
          ClassUtils.getAllSuperclasses(e.getClass()).stream()
                  .anyMatch(each -> each.getName().equals("haven.Loading"))
              || e.getClass().getName().equals("haven.Loading");
      if (!loading && !(e instanceof Code.StandInReached)) {
        report(line.error("it throws " + ExceptionUtils.getRootCause(e)).causedBy(e));
      }
    }
    return UNREAD;
  }

  public Datum read(Scope scope) {
    return datum(raw(scope));
  }

  /** Takes what {@link #raw} gave. */
  public Datum datum(@Nullable Object value) {
    if (value == null || UNREAD.equals(value)) {
      return value == null ? Datum.ABSENT : Datum.UNKNOWN;
    }
    Datum datum = Values.datum(value);
    Datum typed =
        switch (type) {
          case NUMBER ->
              value instanceof Number number ? new Datum.Real(number.doubleValue()) : null;
          case COUNT -> datum instanceof Datum.Count ? datum : null;
          case FLAG -> datum instanceof Datum.Flag ? datum : null;
          case COLOUR -> datum instanceof Datum.Colour ? datum : null;
          case OWN -> datum;
          case ESTIMATE, LIST, TEXT, VALUES -> null;
        };
    if (typed == null) {
      report(wrongKind(value.getClass()));
    }
    return typed == null ? Datum.UNKNOWN : typed;
  }

  private Misplaced wrongKind(Class<?> given) {
    String wanted =
        type == Field.Type.OWN
            ? Values.KINDS
            : type == Field.Type.TEXT ? "a reference to a resource" : "a " + type;
    return line.error("it gives " + given.getSimpleName() + ", and has to give " + wanted);
  }

  private void report(Misplaced mistake) {
    if (!line.optional()) {
      onMistake.accept(mistake);
    }
  }
}
