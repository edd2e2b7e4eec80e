package hafensim.internal.replay.client.guest.leaks;

import hafensim.internal.replay.client.guest.outside.ClientThreads;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * Where the chains start. Of two that are as short, the one from the earlier root is shown.
 *
 * @param objects by what the user is told of them
 * @param loaders those whose classes' static fields count
 */
record LeakRoots(
    Map<String, Object> objects,
    List<ClientThreads.Live> threads,
    Collection<ClassLoader> loaders) {}
