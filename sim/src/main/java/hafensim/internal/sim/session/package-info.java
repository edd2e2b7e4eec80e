/** The session's settings and resources, which the weather and the scene both consult. */
@NullMarked
package hafensim.internal.sim.session;

import org.jspecify.annotations.NullMarked;
