package hafensim.internal.recorder.resource;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.lang3.StringUtils;

/** One of a client's resource jars. */
record JarStore(ZipFile jar, List<String> folders) implements Store {
  JarStore(ZipFile jar) {
    this(
        jar, folders(jar.stream().map(entry -> StringUtils.substringBefore(entry.getName(), '/'))));
  }

  /** Where to look, given the names at the top. A fork may have a folder of its own, NAME-res. */
  static List<String> folders(Stream<String> top) {
    Stream<String> own = top.filter(name -> name.endsWith("-res")).distinct().sorted();
    return Stream.concat(Stream.of("res/", "res-preload/", ""), own.map(name -> name + "/"))
        .toList();
  }

  @Override
  public List<byte[]> read(String name) throws IOException {
    List<byte[]> files = new ArrayList<>();
    for (String folder : folders) {
      ZipEntry entry = jar.getEntry(folder + name + ".res");
      if (entry != null) {
        files.add(Store.drain(jar.getInputStream(entry)));
      }
    }
    return files;
  }

  @Override
  public List<String> names() {
    return jar.stream()
        .map(ZipEntry::getName)
        .filter(entry -> entry.endsWith(".res"))
        .flatMap(
            entry ->
                folders.stream()
                    .filter(entry::startsWith)
                    .map(
                        folder ->
                            entry.substring(folder.length(), entry.length() - ".res".length())))
        .toList();
  }

  @Override
  public void close() throws IOException {
    jar.close();
  }
}
