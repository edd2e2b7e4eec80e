package hafensim.internal.recorder.agent;

import hafensim.internal.sim.Rules;

/**
 * Which client it is.
 *
 * @param description its revision if it gives one, and a digest of the classes that tick; never a
 *     path
 */
record Build(Rules rules, String description) {}
