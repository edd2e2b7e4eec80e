/** Reads what people type, and words the error for a name that they mistyped. */
@NullMarked
package hafensim.internal.recorder.text;

import org.jspecify.annotations.NullMarked;
