package hafensim.internal.replay.serve;

import org.jspecify.annotations.Nullable;

/**
 * How the user wants to see a session.
 *
 * @param follow the object that the camera keeps to, or null for the player's
 * @param waits whether time stands until the client has drawn the world
 * @param closes whether a session is closed at the log's end
 */
public record Viewing(
    long fromNanos,
    double speed,
    @Nullable Long follow,
    int width,
    int height,
    boolean waits,
    boolean closes) {}
