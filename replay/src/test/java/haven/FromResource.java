package haven;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Marks a copy of a resource's code. */
@Retention(RetentionPolicy.RUNTIME)
public @interface FromResource {
  String name();

  int version();
}
