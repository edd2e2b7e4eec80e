package hafensim.internal.recorder.profile;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.probe.Eras;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.recorder.yaml.YamlFile;
import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Finds a client's profile. It reads class files, and neither loads nor runs any. */
public final class Profiles {
  private static final List<String> SHIPPED =
      List.of("upstream", "brodgar", "ender", "hurricane", "nurgling2", "zeecow");

  private Profiles() {}

  /** Each shipped profile that the client has the signs of, in one. */
  public static Profile shipped(ClassLoader client) {
    Profile profile = Profile.EMPTY;
    for (String name : SHIPPED) {
      ProfileFile file = shipped(name);
      profile = fits(file, client) ? file.addTo(profile) : profile;
    }
    return Eras.smoothingClock(client) ? shipped("smoothing-clock").addTo(profile) : profile;
  }

  private static ProfileFile shipped(String name) {
    String resource = name + ".yaml";
    InputStream in = requireNonNull(Profiles.class.getResourceAsStream(resource), resource);
    return read(Path.of(resource), Path.of(resource), in, true);
  }

  /**
   * The same with the user's added.
   *
   * @param file null for the one at the root of the client's classpath, if there is one
   * @param optional whether the client may lack what that names
   */
  public static Profile of(ClassLoader client, @Nullable Path file, boolean optional) {
    Profile shipped = shipped(client);
    InputStream in =
        file == null ? client.getResourceAsStream(Profile.FILE_NAME) : Inputs.open(file);
    if (in == null) {
      return shipped;
    }
    ProfileFile own =
        file == null
            ? read(Path.of(Profile.FILE_NAME), onClasspath(client), in, optional)
            : read(file, file, in, optional);
    if (!optional && !fits(own, client)) {
      throw own.signs()
          .get(0)
          .error("this profile is for another client, since this one lacks that");
    }
    if (!optional) {
      own.hooks().forEach((hook, line) -> hook.check(line, client));
    }
    return own.addTo(shipped);
  }

  /** The profile's own file in a folder of classes, or else the jar that holds it. */
  private static Path onClasspath(ClassLoader client) {
    String address = String.valueOf(client.getResource(Profile.FILE_NAME));
    try {
      return Path.of(URI.create(address.replaceFirst("^jar:(.*)!/.*", "$1")));
    } catch (IllegalArgumentException | FileSystemNotFoundException notAFile) {
      // Only a live client's own loader gives such an address, and the agent uses no path.
      return Path.of(Profile.FILE_NAME);
    }
  }

  /** Throws {@link BadInput} for a mistake that shows with no client. */
  public static void check(Path file) {
    of(ClassLoader.getPlatformClassLoader(), file, true);
  }

  private static ProfileFile read(Path name, Path location, InputStream in, boolean optional) {
    String text = Inputs.readText(name.toString(), in, YamlFile.MAX_CHARACTERS);
    return new ProfileFile(YamlFile.parse(name, text, ProfileFile.NEEDS), location, optional);
  }

  private static boolean fits(ProfileFile file, ClassLoader client) {
    return file.signs().isEmpty()
        || file.signs().stream().map(Yaml::text).anyMatch(name -> has(client, name));
  }

  /** Takes the name of a class, or of a field of one. */
  private static boolean has(ClassLoader client, String name) {
    String path = name.replace('.', '/');
    if (client.getResource(path + ".class") != null) {
      return true;
    }
    int last = Math.max(path.lastIndexOf('/'), 0);
    ClassNode owner = new ClassNode();
    try (InputStream in = client.getResourceAsStream(path.substring(0, last) + ".class")) {
      if (in != null) {
        new ClassReader(in).accept(owner, ClassReader.SKIP_CODE);
      }
    } catch (IOException | RuntimeException unreadable) {
      // Whatever loads that class next says what is wrong with it.
      return false;
    }
    return owner.fields.stream().anyMatch(field -> field.name.equals(path.substring(last + 1)));
  }
}
