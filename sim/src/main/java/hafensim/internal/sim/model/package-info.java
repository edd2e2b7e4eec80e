/** The model of the client, with its clock and its light. */
@NullMarked
package hafensim.internal.sim.model;

import org.jspecify.annotations.NullMarked;
