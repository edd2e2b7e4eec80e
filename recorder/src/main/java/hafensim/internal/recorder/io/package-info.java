/** Reading and writing users' files. */
@NullMarked
package hafensim.internal.recorder.io;

import org.jspecify.annotations.NullMarked;
