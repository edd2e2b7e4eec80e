package org.sqlite;

/** Stands in for the database driver that some forks have. */
public final class SQLiteConnection {
  private SQLiteConnection() {}

  /** The real one opens the file in native code. */
  public static void open(String url, String file) {}
}
