package hafensim.internal.recorder.agent;

/**
 * Identifies the build of the client that is being recorded.
 *
 * @param description its revision if it gives one, and a digest of the classes that tick; never a
 *     path
 * @param map whether it has the hooked methods of the map
 */
record Build(String description, boolean map) {}
