package hafensim.internal.replay.serve;

import hafensim.internal.recorder.log.ListLog;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.replay.Run;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What the model holds once it has had those inputs, less whatever depends on when they came. */
final class WorldText {
  private WorldText() {}

  static List<String> of(List<Input> inputs, Path scratch) {
    List<Event> events = new ArrayList<>();
    for (Input input : inputs) {
      if (input.kind() != InputKind.RESOURCE_ARRIVAL) {
        events.add(new Event(0, input));
      }
      if (input instanceof Input.ResourceName name) {
        events.add(new Event(0, new Input.ResourceArrival(name.id(), null, "")));
      }
    }
    Path log = scratch.resolve("world.hlog");
    try (OutputStream out = Files.newOutputStream(log)) {
      // Long enough for fades to end, and for plumes that were removed to go.
      LogWriter.copy(new ListLog(events, 30 * Times.SECOND), out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    List<Object> replay = List.of(log, "--resources", Run.RESOURCES, "--fps", 4);
    List<String> lines = new ArrayList<>();
    for (String table : List.of("positions", "overlays", "sprouts")) {
      lines.addAll(Run.of("state", replay, "--at", "end", "--table", table).ok().lines().toList());
    }
    String fields = "clock.sgtime,astro.dt,light.amb,weather.held,sway.active";
    lines.addAll(
        Run.of("replay", replay, "--every", 120, "--fields", fields).ok().lines().toList());
    return lines;
  }
}
