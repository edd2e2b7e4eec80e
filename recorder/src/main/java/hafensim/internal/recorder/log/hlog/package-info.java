/** The {@code .hlog} format: its framing, its writer and its reader. */
@NullMarked
package hafensim.internal.recorder.log.hlog;

import org.jspecify.annotations.NullMarked;
