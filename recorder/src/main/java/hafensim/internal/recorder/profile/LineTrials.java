package hafensim.internal.recorder.profile;

import hafensim.internal.recorder.yaml.Misplaced;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Tests each line of a profile by running it once, on a client that is then discarded. */
public final class LineTrials {
  /** The section that a line is in. */
  public enum Kind {
    FIELD,
    SETTING,
    COLUMN,
    /** It is looked up and not run, since it may need what only a scenario builds. */
    ACTION;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * What came of one.
   *
   * @param value what it read; unknown if it could not
   * @param mistake where it went wrong and why; empty if it did not
   */
  public record Result(String name, Kind kind, Datum value, String mistake) {}

  private LineTrials() {}

  /** Takes a reader that throws its mistakes, and the objects to try its columns on. */
  public static List<Result> run(ClientReader reader, Object glob, Collection<Object> gobs) {
    List<Result> results = new ArrayList<>();
    for (Field field : reader.fields()) {
      ClientValue value = reader.field(field);
      if (value != null && field.type() != Field.Type.TEXT) {
        results.add(attempt(field, Kind.FIELD, value.line, () -> value.read(new Scope(glob))));
      }
    }
    for (ClientSetting each : reader.settings()) {
      results.add(
          attempt(each.setting, Kind.SETTING, each.value.line, () -> writeBack(each, glob)));
    }
    reader
        .columns()
        .forEach(
            (column, value) ->
                results.add(
                    attempt(column, Kind.COLUMN, value.line, () -> firstValue(value, glob, gobs))));
    reader.actions().forEach(name -> results.add(new Result(name, Kind.ACTION, Datum.UNKNOWN, "")));
    return results;
  }

  private static Datum firstValue(ClientValue column, Object glob, Collection<Object> gobs) {
    List<Datum> values = gobs.stream().map(gob -> column.read(new Scope(glob, gob))).toList();
    return values.stream()
        .filter(each -> !(each instanceof Datum.Absent))
        .findFirst()
        .orElse(Datum.ABSENT);
  }

  /** A flag is turned over and back. Anything else is written with the value that it has. */
  private static Datum writeBack(ClientSetting setting, Object glob) {
    Object was = setting.value.raw(new Scope(glob));
    Datum datum = setting.value.datum(was);
    if (was == null || datum instanceof Datum.Absent) {
      return datum;
    }
    for (Object wanted : was instanceof Boolean on ? List.of(!on, was) : List.of(was)) {
      setting.write(glob, wanted);
      if (!wanted.equals(setting.value.raw(new Scope(glob)))) {
        throw setting.value.line.error("it does not give the value that was just written");
      }
    }
    return datum;
  }

  private static Result attempt(Object name, Kind kind, Line line, Supplier<Datum> trial) {
    try {
      return new Result(name.toString(), kind, trial.get(), "");
    } catch (RuntimeException | LinkageError e) {
      return new Result(
          name.toString(), kind, Datum.UNKNOWN, String.valueOf(mistake(line, e).getMessage()));
    }
  }

  /** Words what a statement threw, with the place in the client that threw it. */
  public static Misplaced mistake(Line line, Throwable thrown) {
    if (thrown instanceof Misplaced known) {
      return known;
    }
    Throwable root = ExceptionUtils.getRootCause(thrown);
    StackTraceElement[] stack = root.getStackTrace();
    return line.place()
        .error("the client throws " + root + (stack.length == 0 ? "" : " at " + stack[0]))
        .causedBy(thrown);
  }
}
