package hafensim.internal.recorder.profile;

import hafensim.internal.recorder.yaml.Misplaced;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Runs each field and setting of a profile once, on a client that is then thrown away. */
public final class LineTrials {
  /**
   * What came of one.
   *
   * @param value what it read; unknown if it could not
   * @param mistake where it went wrong and why; empty if it did not
   */
  public record Result(String name, boolean setting, Datum value, String mistake) {}

  private LineTrials() {}

  /** Takes a reader that throws its mistakes. */
  public static List<Result> run(ClientReader reader, Object glob) {
    List<Result> results = new ArrayList<>();
    for (Field field : reader.fields()) {
      ClientValue value = reader.field(field);
      if (value != null && field.type() != Field.Type.TEXT) {
        results.add(attempt(field, false, value.line, () -> value.read(new Scope(glob))));
      }
    }
    for (ClientSetting each : reader.settings()) {
      results.add(attempt(each.setting, true, each.value.line, () -> writeBack(each, glob)));
    }
    return results;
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

  private static Result attempt(Object name, boolean setting, Line line, Supplier<Datum> trial) {
    try {
      return new Result(name.toString(), setting, trial.get(), "");
    } catch (RuntimeException | LinkageError e) {
      return new Result(
          name.toString(), setting, Datum.UNKNOWN, String.valueOf(mistake(line, e).getMessage()));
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
