package hafensim.internal.recorder.log.hlog;

import hafensim.internal.recorder.log.privacy.CodeNames;
import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.input.Call;
import hafensim.internal.sim.input.Observed;
import java.util.ArrayList;
import java.util.List;

/** Failures, samples and collections, to and from Protobuf. */
final class ObservedCodec {
  static final Codes<Observed.Means> MEANS =
      new Codes<>(
          "way of observing",
          0,
          List.of(Observed.Means.NONE, Observed.Means.STACKS, Observed.Means.ALL));

  private static final Codes<Observed.Ended> ENDED =
      new Codes<>(
          "kind of failure",
          0,
          List.of(Observed.Ended.FRAME, Observed.Ended.TASK, Observed.Ended.THREAD));
  private static final Codes<Observed.State> STATES =
      new Codes<>(
          "state of a thread",
          0,
          List.of(Observed.State.RUNNING, Observed.State.BLOCKED, Observed.State.WAITING));

  private ObservedCodec() {}

  static Proto.Event.Builder encode(Observed observed, Proto.Event.Builder out) {
    if (observed instanceof Observed.Failure failure) {
      Proto.Failure.Builder all =
          Proto.Failure.newBuilder().setEndedValue(ENDED.code(failure.ended()));
      failure.chain().forEach(each -> all.addChain(encode(each.type(), each.calls())));
      return out.setFailure(all);
    } else if (observed instanceof Observed.Sample sample) {
      Proto.Sample.Builder all =
          Proto.Sample.newBuilder().setIntoNanos(sample.intoNanos()).setDeadlock(sample.deadlock());
      sample
          .threads()
          .forEach(
              each ->
                  all.addThreads(
                      encode(each.lock(), each.calls()).setStateValue(STATES.code(each.state()))));
      return out.setSample(all);
    } else if (observed instanceof Observed.Collection run) {
      return out.setCollection(
          Proto.Collection.newBuilder()
              .setPauseNanos(run.pauseNanos())
              .setHeapBytes(run.heapBytes())
              .setMostBytes(run.mostBytes())
              .setWhole(run.whole()));
    }
    return out.setStandstill(((Observed.Standstill) observed).nanos());
  }

  private static Proto.Stack.Builder encode(String type, List<Call> calls) {
    Proto.Stack.Builder out = Proto.Stack.newBuilder().setClassName(type);
    calls.forEach(
        call ->
            out.addCalls(
                Proto.Stack.Call.newBuilder()
                    .setClassName(call.type())
                    .setMethod(call.method())
                    .setLine(call.line())));
    return out;
  }

  static Observed decode(Proto.Failure in) throws Malformed {
    List<Observed.Thrown> chain = new ArrayList<>();
    for (Proto.Stack each : bounded(in.getChainList())) {
      chain.add(new Observed.Thrown(name(each.getClassName()), calls(each)));
    }
    return new Observed.Failure(ENDED.value(in.getEndedValue()), chain);
  }

  static Observed decode(Proto.Sample in) throws Malformed {
    List<Observed.Doing> threads = new ArrayList<>();
    for (Proto.Stack each : bounded(in.getThreadsList())) {
      threads.add(
          new Observed.Doing(
              STATES.value(each.getStateValue()),
              each.getClassName().isEmpty() ? "" : name(each.getClassName()),
              calls(each)));
    }
    return new Observed.Sample(Codes.time(in.getIntoNanos()), threads, in.getDeadlock());
  }

  static Observed decode(Proto.Collection in) throws Malformed {
    if (in.getHeapBytes() < 0 || in.getMostBytes() < 0) {
      throw new Malformed("it has a heap of a negative size");
    }
    return new Observed.Collection(
        Codes.time(in.getPauseNanos()), in.getHeapBytes(), in.getMostBytes(), in.getWhole());
  }

  private static List<Proto.Stack> bounded(List<Proto.Stack> stacks) throws Malformed {
    if (stacks.isEmpty()
        || stacks.size() > Observed.MOST_STACKS
        || stacks.stream().anyMatch(each -> each.getCallsCount() > Observed.MOST_CALLS)) {
      throw new Malformed(
          "it has a failure or a sample with no stack, with over "
              + Observed.MOST_STACKS
              + ", or with one of over "
              + Observed.MOST_CALLS
              + " calls");
    }
    return stacks;
  }

  private static List<Call> calls(Proto.Stack stack) throws Malformed {
    List<Call> calls = new ArrayList<>();
    for (Proto.Stack.Call each : stack.getCallsList()) {
      calls.add(
          new Call(name(each.getClassName()), name(each.getMethod()), Math.max(each.getLine(), 0)));
    }
    return calls;
  }

  private static String name(String text) throws Malformed {
    if (!CodeNames.isName(text)) {
      throw new Malformed("it has a stack with text that is no name of a class or a method");
    }
    return text;
  }
}
