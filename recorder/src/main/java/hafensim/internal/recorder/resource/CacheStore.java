package hafensim.internal.recorder.resource;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The client's disk cache. Its files are named by a hash of a cache id that we do not know, so
 * their headers are all read, once, when the first resource is asked for.
 *
 * <pre>
 * u8 1 | UTF cache id | UTF "res/NAME" | the .res file, unless the entry was never filled
 * </pre>
 */
final class CacheStore implements Store {
  private final Path folder;
  private @Nullable Map<String, SortedSet<Path>> index;

  CacheStore(Path folder) {
    this.folder = folder;
  }

  @Override
  public List<byte[]> read(String name) throws IOException {
    List<byte[]> files = new ArrayList<>();
    for (Path entry : index().getOrDefault("res/" + name, Collections.emptySortedSet())) {
      try (DataInputStream in = open(entry)) {
        readName(in);
        byte[] file = Store.drain(in);
        if (file.length > 0) {
          files.add(file);
        }
      }
    }
    return files;
  }

  @Override
  public List<String> names() throws IOException {
    return index().keySet().stream().map(name -> name.substring("res/".length())).sorted().toList();
  }

  private Map<String, SortedSet<Path>> index() throws IOException {
    if (index == null) {
      index = scan();
    }
    return index;
  }

  private Map<String, SortedSet<Path>> scan() throws IOException {
    Map<String, SortedSet<Path>> found = new HashMap<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, "*.[0-9]*")) {
      for (Path entry : entries) {
        String name = Files.isRegularFile(entry) ? nameOf(entry) : "";
        if (name.startsWith("res/")) {
          found.computeIfAbsent(name, key -> new TreeSet<>()).add(entry);
        }
      }
    }
    return found;
  }

  /**
   * Empty for whatever else lies in the folder, and for an entry that a running client has locked.
   */
  private static String nameOf(Path entry) {
    try (DataInputStream in = open(entry)) {
      return readName(in);
    } catch (IOException notAnEntry) {
      return "";
    }
  }

  private static DataInputStream open(Path entry) throws IOException {
    return new DataInputStream(new BufferedInputStream(Files.newInputStream(entry), 512));
  }

  private static String readName(DataInputStream in) throws IOException {
    if (in.readByte() != 1) {
      return "";
    }
    in.readUTF();
    return in.readUTF();
  }
}
