package hafensim.internal.recorder.agent;

import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Phase;
import hafensim.internal.sim.input.Step;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Collects the notes from one frame's start to the next, and places each input in the frame. The
 * clock, the sky and each object tick separately, so an input only has to be on the correct side of
 * the phase that ticks its own part. An input that no later phase could see is placed after the
 * frame, so that the checkpoint stays at the frame's end.
 */
final class OpenFrame {
  /** A note, and the phase that it goes before; null for after the frame. */
  record Placed(Note note, @Nullable Phase before) {}

  final long nanos;
  Note.@Nullable SkyTicked sky;
  Note.@Nullable ClockTicked clock;
  Note.@Nullable TickEnded ended;
  Note.@Nullable Composed composed;
  Note.@Nullable Drawn drawn;

  /** If it threw, any step so far may be why, so a replay gets them all before the objects tick. */
  boolean failed;

  private final List<Note> notes = new ArrayList<>();

  /** Where in the notes each phase came; one that has not come is after them all. */
  private int skyAt = Integer.MAX_VALUE;

  private int clockAt = Integer.MAX_VALUE;
  private int endedAt = Integer.MAX_VALUE;
  private int composedAt;
  private int drawnAt;

  /**
   * For each object, where its tick came, or up to where its steps must be taken as before that.
   */
  private final IdentityHashMap<Tracked, Integer> tickedAt = new IdentityHashMap<>();

  OpenFrame(long nanos) {
    this.nanos = nanos;
  }

  int size() {
    return notes.size();
  }

  void add(Note note) {
    if (note instanceof Note.SkyTicked ticked) {
      sky = ticked;
      skyAt = notes.size();
    } else if (note instanceof Note.ClockTicked ticked) {
      clock = ticked;
      clockAt = notes.size();
    } else if (note instanceof Note.TickEnded tick) {
      ended = tick;
      endedAt = notes.size();
    } else if (note instanceof Note.Composed built) {
      composed = built;
      composedAt = notes.size();
    } else if (note instanceof Note.Drawn list) {
      drawn = list;
      drawnAt = notes.size();
    } else if (note instanceof Note.Ticked ticked) {
      tickedAt.put(ticked.object(), notes.size());
    } else {
      notes.add(note);
    }
  }

  /** The notes that are inputs, each with its place, in the order that they were made. */
  List<Placed> place() {
    ObjectCounts counts = ended == null ? null : ended.counts();
    Set<Note> late = Collections.newSetFromMap(new IdentityHashMap<>());
    // Leaving takes no lock on the object, so only a count can tell which side of its tick that
    // fell.
    for (int i = 0; counts != null && i < Math.min(endedAt, notes.size()); i++) {
      if (notes.get(i) instanceof Note.Stepped step
          && step.input() instanceof Input.ObjectStep work
          && work.step() == Step.LEAVE) {
        if (counts.equals(step.object().countedIn)) {
          late.add(step);
        } else {
          tickedAt.merge(step.object(), i + 1, Math::max);
        }
      }
    }
    List<Placed> placed = new ArrayList<>(notes.size());
    for (int i = 0; i < notes.size(); i++) {
      placed.add(
          new Placed(
              notes.get(i),
              late.contains(notes.get(i)) && !failed ? null : phase(notes.get(i), i)));
    }
    return placed;
  }

  /**
   * The profile's own fields, for the checkpoint. Nobody knows what they depend on, so there are
   * none if they may have seen an input that goes after the frame.
   */
  Map<Field, Datum> ownFields(List<Placed> placed) {
    int readAt = composed == null ? endedAt : drawnAt;
    for (int i = 0; i < placed.size(); i++) {
      Note note = placed.get(i).note();
      if (placed.get(i).before() == null && (i < readAt || joinsOrLeaves(note))) {
        return Map.of();
      }
    }
    if (composed != null) {
      return drawn == null ? Map.of() : drawn.ownFields();
    }
    return ended == null ? Map.of() : ended.ownFields();
  }

  /** That shows a moment before it is noted. */
  private static boolean joinsOrLeaves(Note note) {
    return note instanceof Note.Stepped step
        && step.input() instanceof Input.ObjectStep work
        && (work.step() == Step.JOIN || work.step() == Step.LEAVE);
  }

  private @Nullable Phase phase(Tracked object, int at) {
    return failed || at < tickedAt.getOrDefault(object, 0) ? Phase.OBJECTS : null;
  }

  private @Nullable Phase phase(Note note, int at) {
    if (note instanceof Note.Stepped step) {
      return phase(step.object(), at);
    } else if (note instanceof Note.Applying applying) {
      return phase(applying.object(), at);
    } else if (note instanceof Note.Received) {
      // Receiving changes nothing that shows, and only has to come before the steps.
      return failed || at < endedAt ? Phase.OBJECTS : null;
    } else if (note instanceof Note.World world) {
      return phase(world, at);
    } else if (note instanceof Note.MapChanged) {
      // Only the verdict reads the map, once the weather is composed.
      return at < composedAt ? Phase.WEATHER : null;
    }
    return note instanceof Note.Idle ? Phase.SKY : null;
  }

  private @Nullable Phase phase(Note.World world, int at) {
    if (world.update() > 0) {
      return clock == null || world.update() <= clock.updates() ? Phase.CLOCK : null;
    }
    return switch (world.input().kind()) {
      case LIGHT, WTH, SKY -> at < skyAt ? Phase.SKY : at < composedAt ? Phase.SUN : null;
      case RESOURCE_NAME -> failed || at < Math.max(endedAt, composedAt) ? Phase.SKY : null;
      case TM, ASTRO, UNKNOWN_BRANCH, GRIDS_DROPPED -> at < clockAt ? Phase.CLOCK : null;
      case DELTA,
          REMOVAL,
          STEP,
          SPRITE_END,
          OVERLAY_WAIT,
          UNHEEDED,
          PLAYER,
          GRID,
          RESOURCE_ARRIVAL,
          FRAME,
          SETTING,
          MARK,
          INDOORS,
          CLOCK_RACE,
          VIEW,
          MESSAGE,
          ACTION,
          IDLE_WEATHER,
          OBSERVATION,
          CHECKPOINT ->
          throw new IllegalArgumentException(world.input().kind() + " has a note of its own");
    };
  }
}
