/** The ground round the camera, and the fork's verdict on whether it is indoors. */
@NullMarked
package hafensim.internal.sim.map;

import org.jspecify.annotations.NullMarked;
