/**
 * The Java API, and the only one: scenarios as JUnit 5 tests, a client that a test plays, and
 * AssertJ assertions on frames.
 */
@NullMarked
package hafensim.junit;

import org.jspecify.annotations.NullMarked;
