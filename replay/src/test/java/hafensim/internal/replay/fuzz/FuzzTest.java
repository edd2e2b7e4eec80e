package hafensim.internal.replay.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.sim.BadInput;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The first few seeds of each subject. docs/development.md says how to run more. */
class FuzzTest {
  private static final Duration PATIENCE = Duration.ofSeconds(20);
  private static final Duration NO_HURRY = Duration.ofDays(1);

  @TempDir Path scratch;

  @ParameterizedTest
  @CsvSource({
    "recording,25",
    "wire,25",
    "movement,25",
    "profile,40",
    "path,60",
    "resource,150",
    "grid,60",
    "log,25",
    "scenario,200",
    "expression,1000",
    "datagram,200",
    "interface,60",
    "whole,25",
    "observed,20",
    "damage,30"
  })
  void eachInputIsTakenOrRefused(String subject, int cases) throws Exception {
    Fuzzer fuzzer = new Fuzzer(Fuzzer.subject(subject, scratch), PATIENCE);
    for (Fuzzer.Fault fault : fuzzer.run(0, cases, NO_HURRY)) {
      throw new AssertionError("seed " + fault.seed(), fault.cause());
    }
    // If all were refused, nothing past the parser would have been tried.
    assertThat(fuzzer.refused()).isLessThan(cases * 9L / 10);
  }

  @Test
  @Tag("long-fuzz")
  @EnabledIfSystemProperty(named = "fuzz", matches = ".+")
  void atLength() throws Exception {
    assertThat(Fuzzer.report(System.getProperty("fuzz").split(" ", -1))).isEmpty();
  }

  private static Subject planted(Consumer<Byte> behaviour) {
    return new Subject() {
      private byte made;

      @Override
      public byte[] make(Luck luck) {
        return new byte[] {made++};
      }

      @Override
      public void take(byte[] input, Luck luck) {
        behaviour.accept(input[0]);
      }
    };
  }

  @Test
  void allButARefusalIsAFaultAndIsKeptWithItsSeed() throws Exception {
    Subject subject =
        planted(
            number -> {
              switch (number) {
                case 1 -> throw new BadInput("no");
                case 2 -> throw new IllegalStateException();
                case 3 -> throw new OutOfMemoryError();
                case 4 -> Workout.requirePlain("\033[2J");
                default -> {}
              }
            });
    assertThat(new Fuzzer(subject, PATIENCE).run(100, 6, NO_HURRY))
        .extracting(Fuzzer.Fault::seed)
        .containsExactlyInAnyOrder(102L, 103L, 104L);
  }

  @Test
  void aHangIsAFault() throws Exception {
    CompletableFuture<String> release = new CompletableFuture<>();
    Collection<Fuzzer.Fault> faults =
        new Fuzzer(planted(number -> release.join()), Duration.ofMillis(5)).run(7, 1, NO_HURRY);
    release.complete("");
    assertThat(faults)
        .singleElement()
        .extracting(fault -> fault.cause().getMessage())
        .isEqualTo("it hangs");
  }
}
