package hafensim.internal.recorder.log.hlog;

import hafensim.internal.recorder.log.ClientOption;
import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** A log's header and ending, to and from Protobuf. */
final class HeaderAndEndingCodec {
  private HeaderAndEndingCodec() {}

  static Proto.Header encode(Header header) {
    Proto.Header.Builder out =
        Proto.Header.newBuilder()
            .setFormatVersion(Framing.FORMAT_VERSION)
            .setOriginNanos(header.originNanos())
            .setRulesValue(header.rules() == null ? 0 : Codes.RULES.code(header.rules()))
            .setLive(header.live())
            .setDecisions(header.decisions())
            .setScrubbed(header.scrubbed())
            .setObservingValue(ObservedCodec.MEANS.code(header.observing()))
            .setClient(header.client());
    header.options().forEach(option -> out.addOptions(LiveCodec.encode(option)));
    for (Topic topic : new TreeSet<>(header.topics())) {
      if (topic != Topic.INTERFACE) {
        out.addTopicsValue(Codes.TOPICS.code(topic));
      }
    }
    return out.build();
  }

  static Header decode(Proto.Header header) throws Malformed {
    // A client is given an interface with any log.
    Set<Topic> topics = EnumSet.of(Topic.INTERFACE);
    for (int code : header.getTopicsValueList()) {
      topics.add(Codes.TOPICS.value(code));
    }
    Rules rules = header.getRulesValue() == 0 ? null : Codes.RULES.value(header.getRulesValue());
    if (header.getOptionsCount() > ClientOption.MOST) {
      throw new Malformed("it has more than the limit of " + ClientOption.MOST + " options");
    }
    List<ClientOption> options = new ArrayList<>();
    for (Proto.ClientOption option : header.getOptionsList()) {
      options.add(LiveCodec.decode(option));
    }
    return new Header(
        header.getFormatVersion(),
        header.getOriginNanos(),
        rules,
        header.getLive(),
        header.getClient(),
        topics,
        header.getDecisions(),
        options,
        header.getScrubbed(),
        ObservedCodec.MEANS.value(header.getObservingValue()));
  }

  static Proto.End encode(Ending ending) {
    Proto.End.Builder out =
        Proto.End.newBuilder()
            .setNanos(ending.nanos())
            .setClosed(ending.closed())
            .setLeftOut(ending.leftOut().messages())
            .setAllCounted(ending.leftOut().complete());
    new TreeMap<>(ending.leftOut().counts())
        .forEach(
            (part, count) ->
                out.addPartsLeftOut(
                    Proto.LeftOut.newBuilder()
                        .setPartValue(Codes.PARTS.code(part))
                        .setCount(count)));
    for (Gap loss : ending.losses()) {
      out.addLosses(
          Proto.Loss.newBuilder().setKindValue(Codes.LOSSES.code(loss.kind())).setText(loss.why()));
    }
    return out.build();
  }

  static Ending decode(Proto.End end) throws Malformed {
    List<Gap> losses = new ArrayList<>();
    for (Proto.Loss loss : end.getLossesList()) {
      losses.add(Ending.loss(Codes.LOSSES.value(loss.getKindValue()), loss.getText()));
    }
    return new Ending(Codes.time(end.getNanos()), end.getClosed(), leftOut(end), losses);
  }

  /** Earlier releases counted only whole messages. */
  private static LeftOut leftOut(Proto.End end) throws Malformed {
    LeftOut all = end.getAllCounted() ? LeftOut.NOTHING : LeftOut.UNCOUNTED;
    if (end.getPartsLeftOutCount() == 0) {
      return all.plus(LeftOut.of(LeftOut.Part.MESSAGE, end.getLeftOut()));
    }
    for (Proto.LeftOut each : end.getPartsLeftOutList()) {
      all = all.plus(LeftOut.of(Codes.PARTS.value(each.getPartValue()), each.getCount()));
    }
    return all;
  }
}
