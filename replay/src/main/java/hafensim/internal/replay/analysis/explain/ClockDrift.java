package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.output.text.Numbers;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Finds the spans in which the clock is far from the server's, or runs at the wrong speed. */
final class ClockDrift implements Detector {
  /** Twice the ten game seconds by which a healthy login swings while it learns the rate. */
  static final int MOST_GAP = 20;

  /** The chase stops at 10%, and overshoots that by a step. */
  private static final double MOST_RATIO = 1.105;

  /** One span, while it lasts. */
  private static final class Span {
    final long fromNanos;
    Reading worst;
    double size;

    Span(Reading first) {
      this.fromNanos = first.nanos();
      this.worst = first;
    }
  }

  private final ClockSuspects suspects;
  private final Consumer<Incident> found;
  private final Map<Kind, Span> changes = new EnumMap<>(Kind.class);

  ClockDrift(ClockSuspects suspects, Consumer<Incident> found) {
    this.suspects = suspects;
    this.found = found;
  }

  @Override
  public void frame(Frame frame) {
    Reading now = Reading.of(frame);
    if (now != null && now.set()) {
      follow(Kind.CLOCK_LAG, now, Math.abs(now.gap()), MOST_GAP);
      follow(Kind.CLOCK_RATE, now, ratio(now), MOST_RATIO);
    }
  }

  /** The faster of the two rates over the slower. */
  private static double ratio(Reading now) {
    return Math.max(now.rate() / now.serverRate(), now.serverRate() / now.rate());
  }

  private void follow(Kind kind, Reading now, double size, double limit) {
    if (!(size > limit)) {
      end(kind, now.nanos());
      return;
    }
    Span span = changes.computeIfAbsent(kind, key -> new Span(now));
    if (size > span.size) {
      span.size = size;
      span.worst = now;
    }
  }

  private void end(Kind kind, long nanos) {
    Span span = changes.remove(kind);
    if (span == null) {
      return;
    }
    Reading worst = span.worst;
    String message =
        kind == Kind.CLOCK_LAG
            ? "The clock was up to "
                + Reading.gameSpan(worst.gap())
                + (worst.gap() > 0 ? " behind" : " ahead of")
                + " the server's, or "
                + Numbers.rounded(Math.abs(worst.gap() / worst.serverRate()), 0)
                + " real seconds."
            : "The clock ran up to "
                + Numbers.rounded(Math.abs(worst.rate() / worst.serverRate() - 1) * 100, 0)
                + "% "
                + (worst.rate() > worst.serverRate() ? "faster" : "slower")
                + " than its estimate of the server's rate, outside its 10% band.";
    String check =
        kind == Kind.CLOCK_LAG
            ? "abs(clock.gap) > " + MOST_GAP
            : "max(clock.ctimefac / clock.stimefac, clock.stimefac / clock.ctimefac) > "
                + Numbers.exact(MOST_RATIO);
    found.accept(
        new Incident(
            kind,
            span.fromNanos,
            nanos,
            span.size,
            message,
            List.of(),
            Incident.at(worst.nanos()),
            Grade.never("not isnan(clock.gap) and " + check),
            CauseHints.of(() -> suspects.ofDrift(span.fromNanos, worst.nanos()))));
  }

  @Override
  public void finish(long lastNanos) {
    end(Kind.CLOCK_LAG, lastNanos);
    end(Kind.CLOCK_RATE, lastNanos);
  }
}
