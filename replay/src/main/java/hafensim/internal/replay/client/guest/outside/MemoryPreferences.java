package hafensim.internal.replay.client.guest.outside;

import java.util.HashMap;
import java.util.Map;
import java.util.prefs.AbstractPreferences;
import java.util.prefs.Preferences;
import java.util.prefs.PreferencesFactory;
import org.jspecify.annotations.Nullable;

/**
 * Preferences that are never stored. On Windows and macOS, no folder setting moves the real ones.
 */
public final class MemoryPreferences extends AbstractPreferences {
  /** The JDK makes it by name. */
  public static final class Factory implements PreferencesFactory {
    private final Preferences root = new MemoryPreferences(null, "");

    @Override
    public Preferences systemRoot() {
      return root;
    }

    @Override
    public Preferences userRoot() {
      return root;
    }
  }

  private final Map<String, String> values = new HashMap<>();

  private MemoryPreferences(@Nullable MemoryPreferences parent, String name) {
    super(parent, name);
  }

  @Override
  protected void putSpi(String key, String value) {
    values.put(key, value);
  }

  @Override
  protected @Nullable String getSpi(String key) {
    return values.get(key);
  }

  @Override
  protected void removeSpi(String key) {
    values.remove(key);
  }

  @Override
  protected String[] keysSpi() {
    return values.keySet().toArray(new String[0]);
  }

  @Override
  protected String[] childrenNamesSpi() {
    return new String[0];
  }

  @Override
  protected AbstractPreferences childSpi(String name) {
    return new MemoryPreferences(this, name);
  }

  @Override
  protected void removeNodeSpi() {}

  @Override
  protected void syncSpi() {}

  @Override
  protected void flushSpi() {}
}
