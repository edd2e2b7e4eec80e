package hafensim.internal.replay.scenario.shrink;

import hafensim.internal.replay.engine.TaskName;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Rewrite;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The shrinking steps that replace the server's ids with small numbers. */
final class Ids {
  /** An id up to this was written by hand, or might as well have been. */
  private static final long SHORT = 99;

  private static final Pattern THING =
      Pattern.compile(
          "\\b((gob|position|distance|travelled|overlay|sprout)\\s*\\(\\s*)([0-9]{1,18})\\b(?:(\\s*,\\s*)([0-9]{1,18})\\b)?");

  private Ids() {}

  static void shorten(Search search) {
    search.offer(objects(search.best()));
    search.offer(overlays(search.best()));
    search.offerFirst(Stream.of(inOrder(search.best()), ranked(search.best())));
  }

  private static Stream<Input> inputs(Draft draft) {
    return draft.events().stream().map(Event::input);
  }

  /** From 1 in the order given, unless they are all short. Any other number stays. */
  private static UnaryOperator<Long> numbering(Stream<Long> ids) {
    Map<Long, Long> numbers = new HashMap<>();
    ids.forEachOrdered(id -> numbers.putIfAbsent(id, numbers.size() + 1L));
    return numbers.keySet().stream().allMatch(id -> id <= SHORT)
        ? id -> id
        : id -> numbers.getOrDefault(id, id);
  }

  private static Draft objects(Draft draft) {
    UnaryOperator<Long> ids =
        numbering(
            inputs(draft)
                .filter(Input.OfObject.class::isInstance)
                .map(input -> ((Input.OfObject) input).id()));
    return rewrite(draft, ids, id -> id).map(Rewrite.ofObjects(ids::apply)::apply);
  }

  private static Draft overlays(Draft draft) {
    // By size, since a transient overlay has to be newer than the last.
    UnaryOperator<Long> ids =
        numbering(
            inputs(draft)
                .flatMap(
                    input ->
                        input instanceof Input.ObjectDelta delta
                            ? delta.attributes().stream()
                            : Stream.empty())
                .filter(Attribute.OverlaySet.class::isInstance)
                .map(set -> (long) ((Attribute.OverlaySet) set).overlay())
                .sorted());
    return rewrite(draft, id -> id, ids)
        .map(Rewrite.ofOverlays(id -> ids.apply((long) id).intValue())::apply);
  }

  /** With the check and the late tasks naming the same things under their new ids. */
  private static Draft rewrite(
      Draft draft, UnaryOperator<Long> gobs, UnaryOperator<Long> overlays) {
    Map<String, String> check = new LinkedHashMap<>(draft.check());
    check.replaceAll(
        (key, text) ->
            THING
                .matcher(text)
                .replaceAll(
                    thing -> {
                      String start = thing.group(1) + gobs.apply(Long.parseLong(thing.group(3)));
                      if (thing.group(5) == null) {
                        return start;
                      }
                      long second = Long.parseLong(thing.group(5));
                      return start
                          + thing.group(4)
                          + switch (thing.group(2)) {
                            case "overlay" -> overlays.apply(second);
                            case "distance" -> gobs.apply(second);
                            default -> second;
                          };
                    }));
    return new Draft(draft.stored(), draft.conditions(), check, draft.given())
        .mapLate(
            late -> {
              Long gob = late.name().gob();
              return gob == null
                  ? late
                  : late.with(new TaskName(late.name().method(), gobs.apply(gob), null));
            });
  }

  /** With each message newer than those before it, which needs no {@code frame} written. */
  private static Draft inOrder(Draft draft) {
    Map<Long, Integer> newest = new HashMap<>();
    return draft.map(
        input -> {
          if (input instanceof Input.ObjectDelta d) {
            int frame = newest.merge(d.id(), 1, Integer::sum);
            return new Input.ObjectDelta(
                d.id(), frame, d.initFrame() > 0 ? frame : 0, d.virtual(), d.old(), d.attributes());
          }
          return input instanceof Input.ObjectRemoval removal
              ? new Input.ObjectRemoval(removal.id(), newest.getOrDefault(removal.id(), 0) + 1)
              : input;
        });
  }

  /** With each object's frames counted from 1. They compare as they did. */
  private static Draft ranked(Draft draft) {
    Map<Long, TreeSet<Integer>> frames = new HashMap<>();
    Function<Long, TreeSet<Integer>> of =
        id -> frames.computeIfAbsent(id, key -> new TreeSet<>(Set.of(0)));
    inputs(draft)
        .forEach(
            input -> {
              if (input instanceof Input.ObjectDelta delta) {
                of.apply(delta.id()).addAll(List.of(delta.frame(), delta.initFrame()));
              } else if (input instanceof Input.ObjectRemoval removal) {
                of.apply(removal.id()).add(removal.frame());
              }
            });
    BiFunction<Long, Integer, Integer> rank = (id, frame) -> of.apply(id).headSet(frame).size();
    return draft.map(
        input -> {
          if (input instanceof Input.ObjectDelta d) {
            return new Input.ObjectDelta(
                d.id(),
                rank.apply(d.id(), d.frame()),
                rank.apply(d.id(), d.initFrame()),
                d.virtual(),
                d.old(),
                d.attributes());
          }
          return input instanceof Input.ObjectRemoval removal
              ? new Input.ObjectRemoval(removal.id(), rank.apply(removal.id(), removal.frame()))
              : input;
        });
  }
}
