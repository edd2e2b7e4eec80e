package hafensim.internal.replay.fuzz;

import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.log.hlog.Framing;
import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.replay.analysis.explain.Explanation;
import hafensim.internal.replay.analysis.explain.Played;
import hafensim.internal.replay.analysis.explain.Samples;
import hafensim.internal.replay.analysis.report.Page;
import hafensim.internal.replay.analysis.report.Report;
import hafensim.internal.replay.analysis.report.ReportData;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.scenario.StoredSession;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Call;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Observed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A scripted live log whose failures, samples and collections are changed, field by field. */
final class ObservedSubject implements Subject {
  private final List<List<Proto.Chunk>> samples = new ArrayList<>();

  ObservedSubject(Path scratch) throws IOException {
    Observed.Sample blocked = Samples.blocked("haven.MiniMap.draw", "haven.MapFile.save");
    Observed.Thrown thrown =
        new Observed.Thrown("java.lang.Error", List.of(new Call("haven.Gob", "ctick", 12)));
    Played growing = new Played();
    for (int i = 0; i < 12; i++) {
      growing.frame(60_000, blocked).collect(200, 300 + 300L * i, true);
    }
    List<Played> sessions =
        List.of(
            new Played().hitches(4, blocked).standstill(400).collect(250, 900, true).frame(300),
            new Played().quick(1).frame(5000, Samples.running("haven.Gob.draw"), blocked),
            growing);
    for (Observed.Ended ended : Observed.Ended.values()) {
      Played session = sessions.get(samples.size());
      session.add(new Input.Observation(new Observed.Failure(ended, List.of(thrown, thrown))));
      Path file = session.write(scratch.resolve("observed-" + samples.size() + ".hlog"));
      samples.add(Chunks.in(Files.readAllBytes(file)));
    }
  }

  @Override
  public byte[] make(Luck luck) throws IOException {
    List<Proto.Chunk> chunks = new ArrayList<>(luck.pick(samples));
    for (int i = luck.few(); i > 0; i--) {
      int at = luck.below(chunks.size());
      chunks.set(at, (Proto.Chunk) LogSubject.change(chunks.get(at), luck));
    }
    return Chunks.frame(Framing.FORMAT_VERSION, chunks.stream().map(Chunks::of).toList());
  }

  @Override
  public void take(byte[] input, Luck luck) throws IOException {
    StoredSession stored = Workout.read(Corpus.open(input, Logs.Options.DEFAULT));
    if (!stored.header().live()) {
      throw new BadInput("the subject `log` has those that are not live");
    }
    Workout.run(stored, Conditions.NONE, luck);
    ReportData data = ReportData.of(Workout.source(stored), "input");
    Workout.requirePlain(
        new Explanation(data.findings(), "input", data.outcome(), data.gaps()).text());
    Page.of(new Report(List.of(data), null));
  }
}
