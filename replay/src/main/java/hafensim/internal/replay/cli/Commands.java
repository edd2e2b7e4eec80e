package hafensim.internal.replay.cli;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Every command, in the order of the help. */
enum Commands {
  INIT,
  CHECK,
  DIFF,
  SHRINK,
  SWEEP,
  DOCTOR,
  RECORD,
  VERIFY,
  EXPLAIN,
  REPORT,
  WATCH,
  SERVE,
  REPLAY,
  STATE,
  INFO,
  CAT,
  IMPORT,
  TRIM,
  FIELDS,
  BENCH;

  /** Each job's heading, by the first of its commands. */
  static final Map<String, String> JOBS =
      Map.of(
          "init",
          "Test a fork",
          "record",
          "Diagnose a player's log",
          "watch",
          "See a log in a client",
          "replay",
          "Look inside a log, or change it");

  static final List<String> NAMES =
      Stream.of(values()).map(command -> command.name().toLowerCase(Locale.ROOT)).toList();

  /** A switch loads only the class that is asked for. */
  static Task named(String name) {
    return switch (valueOf(name.toUpperCase(Locale.ROOT))) {
      case REPLAY -> new ReplayCommand();
      case STATE -> new StateCommand();
      case EXPLAIN -> new ExplainCommand();
      case REPORT -> new ReportCommand();
      case WATCH -> new WatchCommand();
      case SERVE -> new ServeCommand();
      case CHECK -> new CheckCommand();
      case SHRINK -> new ShrinkCommand();
      case SWEEP -> new SweepCommand();
      case DIFF -> new DiffCommand();
      case RECORD -> new RecordCommand();
      case VERIFY -> new VerifyCommand();
      case INIT -> new InitCommand();
      case DOCTOR -> new DoctorCommand();
      case IMPORT -> new ImportCommand();
      case TRIM -> new TrimCommand();
      case INFO -> new InfoCommand();
      case CAT -> new CatCommand();
      case FIELDS -> new FieldsCommand();
      case BENCH -> new BenchCommand();
    };
  }
}
