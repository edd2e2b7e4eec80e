package hafensim.internal.replay.cli;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Every command, in the order of the help. */
enum Commands {
  REPLAY,
  STATE,
  EXPLAIN,
  REPORT,
  WATCH,
  SERVE,
  CHECK,
  SHRINK,
  SWEEP,
  DIFF,
  RECORD,
  VERIFY,
  INIT,
  DOCTOR,
  IMPORT,
  TRIM,
  INFO,
  CAT,
  FIELDS,
  BENCH;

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
