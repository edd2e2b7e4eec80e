package hafensim.internal.recorder.yaml;

import java.io.File;
import java.nio.file.Path;

/** A place in a file. Lines and columns count from 1. */
public record Place(Path file, int line, int column) {
  public Misplaced error(String why) {
    return new Misplaced(this, why);
  }

  /** The file as it is shown on every system. */
  public String path() {
    return file.toString().replace(File.separatorChar, '/');
  }

  @Override
  public String toString() {
    return path() + ":" + line + ":" + column;
  }
}
