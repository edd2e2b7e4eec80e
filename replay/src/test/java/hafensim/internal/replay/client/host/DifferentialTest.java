package hafensim.internal.replay.client.host;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.replay.NeedsRealClient;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.client.guest.link.Status;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Replay;
import hafensim.internal.replay.engine.SessionStart;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Table;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Seeded random sessions, through the model and through the client that {@code -Dclient} names.
 * {@code -Dsessions} says how many.
 */
class DifferentialTest {
  private static final String CLIENT = System.getProperty("hafensim.client", "");
  private static final int FRAMES_BETWEEN_TABLES = 25;

  private final ClientBuild build = new ClientBuild(CLIENT, ClientSetup.USUAL);
  private final Set<Field> moved = ConcurrentHashMap.newKeySet();

  @Test
  @NeedsRealClient
  void theModelAgreesWithTheClient() {
    Status status;
    try (ClientEngine engine = new ClientEngine(build, List.of(), SessionStart.USUAL)) {
      status = engine.status();
    }
    List<Field> fields =
        Schema.MODEL.fields().stream()
            .filter(field -> status.provenance().of(field) != Origin.UNSUPPORTED)
            .toList();

    List<String> differences =
        IntStream.rangeClosed(1, Integer.getInteger("hafensim.sessions", 20))
            .parallel()
            .mapToObj(seed -> compare(seed, status, fields))
            .flatMap(Optional::stream)
            .toList();

    assertThat(differences).isEmpty();
    assertThat(moved).as("the fields that some session moved").containsAll(fields);
  }

  private Optional<String> compare(int seed, Status status, List<Field> fields) {
    RandomSession session = new RandomSession(seed, status.settings(), status.provenance().rules());
    Source source = new Source(session::log, session.conditions, List.of(), List.of(), null);
    try (Replay model = source.start(source.open());
        Replay client = source.through(build).start(source.open())) {
      Map<Field, Datum> first = Field.newMap();
      for (Frame ours = model.next(); ours != null; ours = model.next()) {
        Frame theirs = client.next();
        String difference =
            theirs == null
                ? String.valueOf(client.finish().crash())
                : difference(ours, theirs, fields);
        if (!difference.isEmpty()) {
          return Optional.of(
              "seed "
                  + seed
                  + ", at "
                  + Times.format(ours.nanos())
                  + ": "
                  + difference
                  + "\n"
                  + keep(seed, session));
        }
        for (Field field : fields) {
          first.putIfAbsent(field, ours.read(field));
          if (!ours.read(field).equals(first.get(field))) {
            moved.add(field);
          }
        }
      }
      return Optional.ofNullable(model.finish().crash())
          .map(crash -> "seed " + seed + ", in the model: " + crash);
    }
  }

  private static String difference(Frame ours, Frame theirs, List<Field> fields) {
    for (Field field : fields) {
      if (!ours.read(field).equals(theirs.read(field))) {
        return field + " is " + ours.read(field) + " in the model, and " + theirs.read(field);
      }
    }
    for (Table table :
        Stream.of(Table.values())
            .filter(
                each ->
                    !each.modelOnly()
                        && !each.clientOnly()
                        && ours.number() % FRAMES_BETWEEN_TABLES == 0)
            .toList()) {
      List<List<Datum>> model = ours.view().rows(table);
      List<List<Datum>> client = theirs.view().rows(table);
      if (!model.equals(client)) {
        return "in "
            + table
            + ", the model has "
            + model.stream().filter(row -> !client.contains(row)).findFirst()
            + ", and the client "
            + client.stream().filter(row -> !model.contains(row)).findFirst();
      }
    }
    return "";
  }

  /** Writes the session out, and gives the command that shows the difference. */
  private static String keep(int seed, RandomSession session) {
    Path log = Run.ROOT.resolve("replay/target/differential-" + seed + ".hlog");
    WholeFile.write(log, List.of(), out -> LogWriter.copy(session.log(), out));
    return "hafensim diff "
        + log
        + session.conditions.options()
        + " --against model --client CLIENT";
  }
}
