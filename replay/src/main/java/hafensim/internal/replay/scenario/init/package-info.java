/** Makes a folder of scenarios that one client passes, for {@code init}. */
@NullMarked
package hafensim.internal.replay.scenario.init;

import org.jspecify.annotations.NullMarked;
