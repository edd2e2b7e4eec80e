package hafensim.internal.recorder.log.hlog;

import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Motion;
import hafensim.internal.sim.input.Phase;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.input.Step;
import hafensim.internal.sim.view.Topic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that {@code hlog.proto} gives to the constants of an enum. They are spelled out here
 * so that reordering an enum cannot change the format.
 *
 * @param first the number of the first of the values
 */
record Codes<T>(String what, int first, List<T> values) {
  static final Codes<Phase> PHASES =
      new Codes<>(
          "place",
          1,
          List.of(Phase.SKY, Phase.CLOCK, Phase.OBJECTS, Phase.PUFFS, Phase.SUN, Phase.WEATHER));
  static final Codes<Step> STEPS =
      new Codes<>(
          "step",
          0,
          List.of(
              Step.APPLY,
              Step.JOIN,
              Step.ENTER_SCENE,
              Step.EXIT_SCENE,
              Step.LEAVE,
              Step.WITHHOLD,
              Step.REPLANT,
              Step.BEGIN_SWAY,
              Step.END_SWAY,
              Step.KEEP,
              Step.LET_GO));
  static final Codes<LeftOut.Part> PARTS =
      new Codes<>(
          "part left out",
          1,
          List.of(
              LeftOut.Part.MESSAGE,
              LeftOut.Part.NAME,
              LeftOut.Part.POSE,
              LeftOut.Part.EQUIPMENT,
              LeftOut.Part.HEALTH,
              LeftOut.Part.OTHER_ATTRIBUTE,
              LeftOut.Part.BONE,
              LeftOut.Part.RESOURCE_ATTRIBUTE,
              LeftOut.Part.STATE,
              LeftOut.Part.GRID,
              LeftOut.Part.BRANCH,
              LeftOut.Part.WEATHER_TEXT));
  static final Codes<Rules> RULES =
      new Codes<>("set of rules", 1, List.of(Rules.BRODGAR, Rules.UPSTREAM));
  static final Codes<Topic> TOPICS =
      new Codes<>(
          "topic",
          1,
          List.of(Topic.CLOCK, Topic.SKY, Topic.WEATHER, Topic.OBJECTS, Topic.MAP, Topic.MOVEMENT));
  static final Codes<Motion> MOTIONS =
      new Codes<>("movement", 1, List.of(Motion.WALKING, Motion.HOMING, Motion.FOLLOWING));
  static final Codes<Gap.Kind> LOSSES =
      new Codes<>("kind of loss", 1, List.of(Gap.Kind.CUT_SHORT, Gap.Kind.PART, Gap.Kind.BLOCKED));
  static final Codes<ResourceFacts.Trait> TRAITS =
      new Codes<>(
          "trait",
          0,
          List.of(ResourceFacts.Trait.UNKNOWN, ResourceFacts.Trait.NO, ResourceFacts.Trait.YES));

  int code(T value) {
    return first + values.indexOf(value);
  }

  T value(int code) throws Malformed {
    if (code < first || code - first >= values.size()) {
      throw new Malformed("it has an unknown " + what + ", number " + code);
    }
    return values.get(code - first);
  }

  /** In {@code Packed}, the slots of the newer steps come after one that is no step. */
  static int slot(Step step) {
    int slot = Proto.Packed.Slot.APPLY_VALUE + STEPS.code(step);
    return slot < Proto.Packed.Slot.DELTA_WITH_CONTENTS_VALUE ? slot : slot + 1;
  }

  static Step step(int slot) throws Malformed {
    int code = slot - Proto.Packed.Slot.APPLY_VALUE;
    return STEPS.value(slot < Proto.Packed.Slot.DELTA_WITH_CONTENTS_VALUE ? code : code - 1);
  }

  static int place(@Nullable Phase before) {
    return before == null ? 0 : PHASES.code(before);
  }

  static @Nullable Phase phase(int place) throws Malformed {
    return place == 0 ? null : PHASES.value(place);
  }

  static long time(long nanos) throws Malformed {
    if (nanos < 0 || nanos > Times.MAX_NANOS) {
      throw new Malformed("it has a time that is negative or " + Times.PAST_MAX);
    }
    return nanos;
  }
}
