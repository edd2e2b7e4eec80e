package hafensim.internal.replay;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Marks a test that Maven selects only with {@code -Dclient}. A runner that ignores tags skips it.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@Tag("real-client")
@EnabledIfSystemProperty(named = "hafensim.client", matches = ".+")
public @interface NeedsRealClient {}
