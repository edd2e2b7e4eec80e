package hafensim.internal.replay.fuzz;

import hafensim.internal.recorder.log.ListLog;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.replay.analysis.explain.Diagnosis;
import hafensim.internal.replay.analysis.explain.Explanation;
import hafensim.internal.replay.analysis.summary.Inventory;
import hafensim.internal.replay.analysis.summary.ReplaySummary;
import hafensim.internal.replay.analysis.verify.Verification;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Listener;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.engine.Replay;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.engine.TimedSetting;
import hafensim.internal.replay.output.trace.EventLines;
import hafensim.internal.replay.output.trace.Format;
import hafensim.internal.replay.output.trace.Snapshot;
import hafensim.internal.replay.output.trace.TraceWriter;
import hafensim.internal.replay.scenario.GivenWriter;
import hafensim.internal.replay.scenario.ScenarioWriter;
import hafensim.internal.replay.scenario.StoredSession;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Table;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts what has parsed through the model and all that reads it, since a bad value bites there. */
final class Workout {
  /** A long session is no fault, so each is stopped here. */
  private static final int MOST_FRAMES = 300;

  private static final int MOST_EVENTS = 5_000;
  private static final List<String> SETTINGS =
      List.of(
          "smoke=off",
          "smoke=on",
          "dormant=on",
          "dormant=off",
          "rain=off",
          "rain=on",
          "snow=off",
          "crops=7",
          "forage=50",
          "treeEffects=off",
          "offset=5,5",
          "ambience=on",
          "camera=0,0");
  private static final Pattern ACTIVE =
      Pattern.compile(
          "[\\x00-\\x09\\x0b-\\x1f\\x7f-\\x9f\\u061c\\u200e\\u200f\\u2028-\\u202e\\u2066-\\u2069]");

  private Workout() {}

  /** Nothing in it may act on a terminal. */
  static void requirePlain(String text) {
    Matcher active = ACTIVE.matcher(text);
    if (active.find()) {
      throw new AssertionError(
          "a raw control character follows: "
              + text.substring(Math.max(active.start() - 80, 0), active.start()));
    }
  }

  /** Reads a log and closes it. */
  static StoredSession read(Log log) {
    try (Inventory inventory = new Inventory(log)) {
      List<Event> events = new ArrayList<>();
      for (Event event = inventory.next(); event != null; event = inventory.next()) {
        events.add(event);
        if (events.size() == MOST_EVENTS) {
          return new StoredSession(log.header(), events, event.nanos());
        }
      }
      requirePlain(inventory.describe("input"));
      return new StoredSession(log.header(), events, log.ending().nanos());
    }
  }

  static Log open(StoredSession stored) {
    return new ListLog(stored.header(), stored.events(), stored.endNanos());
  }

  static void run(Log log, Luck luck) throws IOException {
    List<TimedSetting> settings = new ArrayList<>();
    StoredSession stored = read(log);
    boolean asRecorded = stored.header().live() && !luck.oneIn(4);
    for (int i = asRecorded ? 0 : luck.below(5); i > 0; i--) {
      settings.add(TimedSetting.parse(luck.pick(SETTINGS) + "@" + luck.below(20) + "s"));
    }
    if (!asRecorded
        && stored.events().stream().anyMatch(event -> event.input() instanceof Input.Grid)) {
      settings.add(TimedSetting.parse("ambience=on"));
      settings.add(TimedSetting.parse("camera=-2,3"));
    }
    run(
        stored,
        asRecorded
            ? Conditions.NONE
            : new Conditions(
                luck.pick(List.of(1, 2, 7)),
                List.of(),
                settings,
                luck.pick(List.of(Rules.values())),
                false),
        luck);
  }

  static void run(StoredSession stored, Conditions conditions, Luck luck) throws IOException {
    StringWriter out = new StringWriter();
    if (luck.oneIn(4)) {
      EventLines.write(open(stored), out);
      requireSameAfterImport(stored);
    }
    Format format = luck.pick(List.of(Format.CSV, Format.JSONL));
    Inventory log = new Inventory(open(stored));
    Diagnosis diagnosis = new Diagnosis();
    ReplaySummary summary = new ReplaySummary();
    Outcome outcome;
    try (Replay replay = new Replay(log, conditions);
        TraceWriter trace =
            new TraceWriter(out, format, List.of(BuiltInField.values()), 10 + luck.below(20))) {
      Verification verification =
          new Verification(log.header(), replay.provenance(), replay.ownSettingGaps());
      for (Frame frame = replay.next();
          frame != null;
          frame = frame.number() < MOST_FRAMES ? replay.next() : null) {
        for (Listener listener : List.of(trace, diagnosis, summary, verification)) {
          listener.frame(frame);
        }
        if (luck.oneIn(60) || frame.nextNanos() == Frame.UNKNOWN) {
          Table table = luck.pick(List.of(Table.values()));
          Snapshot state =
              new Snapshot(
                  frame.nanos(),
                  luck.oneIn(3) ? null : table,
                  luck.pick(List.of(Format.values())),
                  0,
                  Schema.MODEL);
          state.frame(frame);
          out.write(state.text());
        }
      }
      outcome = replay.finish();
      if (verification.hasCheckpoints()) {
        out.write(verification.details("input") + verification.verdict(outcome));
      }
    }
    out.write(summary.tell(log, conditions, outcome));
    Explanation explanation =
        new Explanation(diagnosis.finish(outcome), "input", outcome, diagnosis.gaps(outcome));
    out.write(explanation.text() + explanation.conclusion() + explanation.inexact());
    explanation.writeJson(out);
    requirePlain(out.toString());
  }

  /** A log that we write has to open, and to hold what it was given. */
  private static void requireSameAfterImport(StoredSession stored) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    LogWriter.copy(open(stored), file);
    Log log = Corpus.open(file.toByteArray(), Logs.Options.DEFAULT);
    int events = read(log).events().size();
    if (events != stored.events().size()) {
      throw new AssertionError(
          "an import keeps "
              + events
              + " events of "
              + stored.events().size()
              + ": "
              + log.ending());
    }
  }

  static Source source(StoredSession stored) {
    return new Source(() -> open(stored), Conditions.NONE, List.of(), List.of(), null);
  }

  /** Does what the host does for a real client. */
  static void asForAClient(StoredSession stored) throws IOException {
    source(stored).sessionStart(stored.header());
    StringWriter out = new StringWriter();
    EventLines.write(open(stored), out);
    stored.events().forEach(event -> Payload.of(event.input()));
    requirePlain(out.toString());
  }

  /** What we write as {@code given} has to parse again. */
  static void spellAndRead(StoredSession shared) {
    String text =
        new ScenarioWriter()
            .put("fps", 1)
            .items("given", GivenWriter.items(shared.events()))
            .put("end", Times.format(shared.endNanos()))
            .expect(List.of(Map.of("crash", "false")))
            .toString();
    requirePlain(text);
    if (shared.events().stream().anyMatch(event -> event.input().resourceIds().contains(0xffff))) {
      throw new BadInput("the id 65535 means no resource, so a scenario has no spelling for it");
    }
    try {
      read(InterfaceSubject.parse(text).source().open());
    } catch (BadInput e) {
      throw new AssertionError("what we wrote does not parse:\n" + text, e);
    }
  }
}
