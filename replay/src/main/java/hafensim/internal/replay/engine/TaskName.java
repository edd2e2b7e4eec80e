package hafensim.internal.replay.engine;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Names tasks of a client's pools. A lambda's own name changes with every edit of its class, so a
 * task goes by the method that queues it. The name is only ever compared.
 *
 * @param method such as {@code haven.Gob.updateVisibility}
 * @param gob the object that it works on; null for none, or for any
 * @param widget the same for a widget
 */
public record TaskName(String method, @Nullable Long gob, @Nullable String widget) {
  public static final Pattern METHOD = Pattern.compile("[\\w$][\\w$.]{0,200}\\.[\\w$]{1,100}");

  public boolean includes(TaskName task) {
    return method.equals(task.method)
        && (gob == null || gob.equals(task.gob))
        && (widget == null || widget.equals(task.widget));
  }

  public TaskName forAnything() {
    return new TaskName(method, null, null);
  }

  @Override
  public String toString() {
    return method
        + (gob == null ? "" : " for object " + gob)
        + (widget == null ? "" : " for the widget " + widget);
  }
}
