package hafensim.internal.recorder.resource;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** One of a client's resource jars. */
record JarStore(ZipFile jar) implements Store {
  static final List<String> FOLDERS = List.of("res/", "res-preload/", "brodgar-res/", "");

  @Override
  public List<byte[]> read(String name) throws IOException {
    List<byte[]> files = new ArrayList<>();
    for (String folder : FOLDERS) {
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
                FOLDERS.stream()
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
