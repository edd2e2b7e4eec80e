package hafensim.internal.recorder.profile;

import hafensim.internal.recorder.yaml.Misplaced;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads and writes one setting of one client. */
public final class ClientSetting {
  public final Setting setting;
  public final ClientValue value;
  private final List<Code> write;

  /** Sets the field and does no more. It is the same as writing if there is no such field. */
  private final List<Code> assign;

  ClientSetting(
      Subject client, Setting setting, Profile.Option option, Consumer<Misplaced> onMistake) {
    this.setting = setting;
    Field.Type type =
        !(setting instanceof BuiltInSetting builtIn)
            ? Field.Type.OWN
            : builtIn.kind() == BuiltInSetting.Kind.PERCENT ? Field.Type.COUNT : Field.Type.FLAG;
    this.value = new ClientValue(client, option.read(), PathCompiler.Use.READ, type, onMistake);
    List<Code> written =
        option.write().stream()
            .map(line -> PathCompiler.compile(client, line, PathCompiler.Use.WRITE))
            .toList();
    this.assign =
        PathParser.path(option.read()).endsInField()
            ? List.of(PathCompiler.assigning(client, option.read()))
            : written;
    this.write = written.isEmpty() ? assign : written;
  }

  /** Takes what its value has read. Null while the client has none. */
  public @Nullable Choice choice(@Nullable Object raw) {
    Datum datum = value.datum(raw);
    if (datum instanceof Datum.Absent) {
      return null;
    } else if (setting instanceof BuiltInSetting builtIn) {
      return builtIn.choice(
          datum instanceof Datum.Flag flag ? (flag.value() ? 1 : 0) : (int) Datum.number(datum));
    }
    return new Choice.Own(datum);
  }

  /**
   * Gives the client that value, unless it has it. What the client throws comes through as it is.
   *
   * @param followUp whether the client is to follow it up, as when a player changes it
   */
  public void set(Object glob, Choice choice, boolean followUp) {
    Object now = value.raw(new Scope(glob));
    Object wanted = typed(datum(choice), now);
    if (!wanted.equals(now)) {
      run(followUp ? write : assign, glob, wanted);
    }
  }

  /** Writes it even if it has that value. */
  void write(Object glob, Object wanted) {
    run(write, glob, wanted);
  }

  private static void run(List<Code> statements, Object glob, Object wanted) {
    statements.forEach(statement -> statement.in(new Scope(glob, wanted)));
  }

  private static Datum datum(Choice choice) {
    if (choice instanceof Choice.Own own) {
      return own.value();
    }
    return choice instanceof Choice.Percent percent
        ? new Datum.Count(percent.percent())
        : new Datum.Flag(choice == Choice.Switch.ON);
  }

  /** A generic getter is declared to give an object, so the value that it has decides. */
  private Object typed(Datum datum, @Nullable Object now) {
    Class<?> type = value.code.type();
    if (now != null && !ClientValue.UNREAD.equals(now) && !type.isPrimitive()) {
      type = now instanceof Enum<?> constant ? constant.getDeclaringClass() : now.getClass();
    }
    Object typed = ValueConversion.of(datum, type);
    if (typed == null) {
      throw value.line.place().error(setting + " takes " + ValueConversion.takes(type));
    }
    return typed;
  }
}
