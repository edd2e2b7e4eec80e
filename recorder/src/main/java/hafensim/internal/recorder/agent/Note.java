package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.probe.HeldWeather;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Observed;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Something that a hook saw in the client. A note about a locked thing is queued while the client
 * holds that lock, so notes are queued in the order in which they took effect. A note's state is
 * null unless a checkpoint is due.
 */
sealed interface Note {
  record FrameBegan(long nanos) implements Note {}

  /** An input that needs no decoding, for the sky phase of the frame under way. */
  record Idle(Input.IdleWeather input) implements Note {}

  record SkyTicked(@Nullable SkyState state) implements Note {}

  /**
   * The clock has ticked.
   *
   * @param updates how many {@code tm} messages were over by then
   * @param before the clock as it began, if the last tick left that in doubt
   * @param after the clock as it ended, if a clock update landed in the middle
   */
  record ClockTicked(
      long updates,
      Input.@Nullable ClockRace before,
      Input.@Nullable ClockRace after,
      @Nullable Map<Field, Datum> state)
      implements Note {}

  /**
   * The objects have ticked.
   *
   * @param indoors the fork's verdict, as the frame before left it
   * @param player the id of the object that the map view takes for the player's
   */
  record TickEnded(
      Map<Setting, Choice> settings,
      Map<Setting, Choice> ownSettings,
      boolean indoors,
      long player,
      @Nullable ObjectCounts counts,
      Map<Field, Datum> ownFields)
      implements Note {}

  /**
   * The weather has been built.
   *
   * @param weather empty if it cannot have changed since it was last given
   * @param waited whether some resource was still loading
   */
  record Composed(
      Map<Setting, Choice> settings,
      List<HeldWeather> weather,
      boolean waited,
      @Nullable SkyState state)
      implements Note {}

  /** The weathers that {@link Composed} went on to draw, in a frame with a checkpoint. */
  record Drawn(List<Object> weathers, Map<Setting, Choice> ownSettings, Map<Field, Datum> ownFields)
      implements Note {}

  record Message(long nanos, int type, Bytes payload) implements Note {}

  /**
   * A branch of the last world blob has taken effect.
   *
   * @param update its number among the {@code tm} messages, from 1; else 0
   */
  record Branch(long nanos, int index, long update) implements Note {}

  /** A branch or a resource's name, once it has been decoded. */
  record World(long nanos, Input input, long update) implements Note {}

  /**
   * A grid, still to be decoded.
   *
   * @param held how many the client then held
   */
  record GridTaken(long nanos, Bytes packet, int held) implements Note {}

  /**
   * A grid has come, or some have been dropped.
   *
   * @param held how many the client then held
   */
  record MapChanged(long nanos, Input input, int held) implements Note {}

  /**
   * A delta with the attributes that are kept, still to be decoded; or a removal, or an answer to
   * either.
   */
  record Received(long nanos, Input.OfObject input, List<Message> attributes) implements Note {}

  /**
   * Something has happened to an object.
   *
   * @param read the settings as this very step read them
   * @param resource what it was built from, if anything was built
   */
  record Stepped(
      Tracked object,
      Input.OfObject input,
      Map<Setting, Choice> read,
      @Nullable Used resource,
      int overlaysAdded)
      implements Note {}

  /**
   * A resource that must have loaded.
   *
   * @param loaded the client's {@code Resource}, where its facts matter
   * @param sprite the class of the overlay's sprite that it gave
   */
  record Used(int id, @Nullable Object loaded, @Nullable Class<?> sprite) {}

  /** A loader is about to change an object, in a frame with a checkpoint. It is no input. */
  record Applying(Tracked object) implements Note {}

  /** An object has been ticked for the first time since something happened to it. */
  record Ticked(Tracked object) implements Note {}

  record Marked(long nanos) implements Note {}

  record Failed(long nanos, Observed.Ended ended, Throwable thrown) implements Note {}

  record Sampled(long frameNanos, long intoNanos, List<ThreadLook> threads) implements Note {}

  /** Something of the JVM that a log may hold as it is. */
  record Seen(long nanos, Observed observed) implements Note {}
}
