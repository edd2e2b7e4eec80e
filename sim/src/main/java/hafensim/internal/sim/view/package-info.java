/** What can be read out of a client: its fields and tables. */
@NullMarked
package hafensim.internal.sim.view;

import org.jspecify.annotations.NullMarked;
