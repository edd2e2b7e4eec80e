/** Objects, their overlays and plumes, and their plants. */
@NullMarked
package hafensim.internal.sim.scene;

import org.jspecify.annotations.NullMarked;
