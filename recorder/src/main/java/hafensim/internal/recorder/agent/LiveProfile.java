package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.profile.ClientReader;
import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.recorder.profile.Profiles;
import hafensim.internal.recorder.yaml.Misplaced;
import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.sim.BadInput;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The profile of the client that is being recorded. A line with a mistake is reported once and then
 * skipped, and the other lines still work.
 */
final class LiveProfile {
  final Profile profile;
  private final Set<Place> told = ConcurrentHashMap.newKeySet();
  private @Nullable ClientReader reader;

  /** Takes null for the file at the root of the client's classpath, if there is one. */
  LiveProfile(ClassLoader client, @Nullable Path file) {
    Profile found;
    try {
      found = Profiles.of(client, file, false);
    } catch (BadInput e) {
      WriterThread.say("recording without your profile: " + e.getMessage());
      found = Profiles.shipped(client);
    }
    profile = found;
  }

  /**
   * Not before the first session: a class that loads while another is rewritten is left as it is.
   */
  synchronized ClientReader reader(ClassLoader client) {
    if (reader == null) {
      reader = ClientReader.recording(profile, client, this::tell);
      reader.mistakes.forEach(this::tell);
    }
    return reader;
  }

  private void tell(Misplaced mistake) {
    if (told.add(mistake.place())) {
      WriterThread.say("a line of your profile is not recorded: " + mistake.getMessage());
    }
  }
}
