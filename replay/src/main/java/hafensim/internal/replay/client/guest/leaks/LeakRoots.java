package hafensim.internal.replay.client.guest.leaks;

import hafensim.internal.replay.client.guest.outside.ClientThreads;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * Lists the places where the search for leaks starts. If two chains are equally short, the one from
 * the earlier root is shown.
 *
 * @param objects by what the user is told of them
 * @param loaders those whose classes' static fields count
 */
record LeakRoots(
    Map<String, Object> objects,
    List<ClientThreads.Live> threads,
    Collection<ClassLoader> loaders) {}
