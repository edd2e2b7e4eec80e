package hafensim.internal.replay.client.guest;

import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.proto.LinkProto.Request;
import hafensim.internal.recorder.proto.LinkProto.Start;
import hafensim.internal.replay.client.guest.drive.Driver;
import hafensim.internal.replay.client.guest.outside.Isolation;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The benchmark's baseline for {@code --client}. It is one JVM that gives a client its messages,
 * and runs the same whole frame 60 times a second. It reads, sends and prints nothing.
 */
public final class BareLoop {
  private static final int FPS = 60;

  private BareLoop() {}

  /** Takes a file that holds a guest's first request, and a log. */
  public static void main(String[] arguments) {
    // The client's threads would keep the JVM alive, even after a failure.
    int status = 1;
    try {
      run(Path.of(arguments[0]), Path.of(arguments[1]));
      status = 0;
    } catch (IOException | RuntimeException | Error e) {
      System.err.println("hafensim: " + e);
    } finally {
      Runtime.getRuntime().halt(status);
    }
  }

  private static void run(Path start, Path file) throws IOException {
    Request first =
        Request.newBuilder().setStart(Start.parseFrom(Files.readAllBytes(start))).build();
    Isolation.enter();
    Answers answers = new Answers();
    answers.to(first);
    Driver driver = answers.driver();
    try (Log log = Logs.open(file, Logs.Options.DEFAULT)) {
      long frame = 1;
      for (Event event = log.next(); ; event = log.next()) {
        long until = event == null ? log.ending().nanos() + 1 : event.nanos();
        for (; frame * Times.SECOND / FPS < until; frame++) {
          driver.frame(frame * Times.SECOND / FPS, List.of());
        }
        if (event == null) {
          break;
        }
        driver.apply(event);
      }
    }
  }
}
