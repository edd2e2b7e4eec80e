package hafensim.internal.replay.client.guest.boot;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that the client calls in place of the JDK's method of the same name and
 * parameters. For an instance method, the first parameter is the instance.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface InPlaceOf {
  /** The JDK's class. */
  Class<?> value();
}
