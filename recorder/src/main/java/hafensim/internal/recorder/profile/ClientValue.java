package hafensim.internal.recorder.profile;

import hafensim.internal.recorder.yaml.Misplaced;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.function.Consumer;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Reads one value from a client, by a path of its profile. */
public final class ClientValue {
  /** What {@link #raw} gives when the value could not be read. */
  public static final Object UNREAD = new Object();

  public final Line line;
  final Code code;
  private final Field.Type type;
  private final boolean takesText;
  private final Consumer<Misplaced> onMistake;

  /** Takes what to do with a mistake that shows only when the line runs. */
  ClientValue(
      Subject client,
      Line line,
      PathCompiler.Use use,
      Field.Type type,
      Consumer<Misplaced> onMistake) {
    this.line = line;
    this.code = PathCompiler.compile(client, line, use);
    this.takesText = type == Field.Type.OWN && !client.isRecorded();
    this.type = type;
    this.onMistake = onMistake;
    if (type == Field.Type.TEXT
        ? !code.type().getName().matches("haven\\.Indir|haven\\.Session\\$.*|java\\.lang\\.Object")
        : !ValueConversion.mayBe(code.type())
            && !(takesText && ValueConversion.mayBeText(code.type()))) {
      throw wrongKind(code.type());
    }
  }

  /** The resource of the weather that its path starts at; null if it starts elsewhere. */
  public @Nullable String weather() {
    return PathRoots.resourceOf(PathParser.path(line).names().get(0));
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
      if (!loading && !(e instanceof Code.OutOfReach)) {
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
    Datum datum = ValueConversion.datum(value);
    Datum typed =
        switch (type) {
          case NUMBER ->
              value instanceof Number number ? new Datum.Real(number.doubleValue()) : null;
          case COUNT -> datum instanceof Datum.Count ? datum : null;
          case FLAG -> datum instanceof Datum.Flag ? datum : null;
          case COLOUR -> datum instanceof Datum.Colour ? datum : null;
          case OWN ->
              takesText && ValueConversion.isText(value) ? new Datum.Text(value.toString()) : datum;
          case ESTIMATE, LIST, TEXT, VALUES -> null;
        };
    if (typed == null) {
      report(wrongKind(value.getClass()));
    }
    return typed == null ? Datum.UNKNOWN : typed;
  }

  private Misplaced wrongKind(Class<?> given) {
    if (type == Field.Type.OWN && !takesText && ValueConversion.mayBeText(given)) {
      return line.error("it gives text, which a log never holds");
    }
    String wanted =
        type == Field.Type.OWN
            ? "a number, a flag, a colour, an enum's constant or text"
            : type == Field.Type.TEXT ? "a reference to a resource" : "a " + type;
    return line.error("it gives " + given.getSimpleName() + ", and has to give " + wanted);
  }

  private void report(Misplaced mistake) {
    if (!line.optional()) {
      onMistake.accept(mistake);
    }
  }
}
