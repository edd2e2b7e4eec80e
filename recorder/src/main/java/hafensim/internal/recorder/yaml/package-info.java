/** Reads YAML so that each mistake has its place. Scenarios and profiles both use it. */
@NullMarked
package hafensim.internal.recorder.yaml;

import org.jspecify.annotations.NullMarked;
