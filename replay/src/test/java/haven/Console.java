package haven;

/** Runs commands. */
final class Console {
  private Console() {}

  static void run(String command) {
    Knobs.traces += command.length();
  }
}
