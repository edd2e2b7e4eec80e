package hafensim.internal.replay.analysis.explain;

/**
 * Something that may have caused an incident. Only {@link CauseFinder} says whether it did.
 *
 * @param text what it is, in a line
 */
record Suspect(String text, Removal removal) {}
