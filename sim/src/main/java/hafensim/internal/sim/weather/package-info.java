/** The session's weather map, and the served weathers whose rules are known. */
@NullMarked
package hafensim.internal.sim.weather;

import org.jspecify.annotations.NullMarked;
