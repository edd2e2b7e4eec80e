/** The command line. */
@NullMarked
package hafensim.internal.replay.cli;

import org.jspecify.annotations.NullMarked;
