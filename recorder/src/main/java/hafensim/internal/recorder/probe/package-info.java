/**
 * What the agent and the client engine both know of a client's classes: how to read and hook them.
 */
@NullMarked
package hafensim.internal.recorder.probe;

import org.jspecify.annotations.NullMarked;
