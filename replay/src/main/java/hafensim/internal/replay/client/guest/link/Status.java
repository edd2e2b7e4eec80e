package hafensim.internal.replay.client.guest.link;

import static java.util.stream.Collectors.toCollection;

import hafensim.internal.recorder.proto.LinkProto;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.Provenance;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The guest's report on its client, which the host may ask for at any time.
 *
 * @param settings those that the client has
 * @param preparations what this client needed that not all do, a few words each
 * @param mistakes the lines of the user's profile that do not fit the client, and why
 */
public record Status(
    Provenance provenance,
    Set<Setting> settings,
    List<String> preparations,
    Counts counts,
    List<String> mistakes,
    List<Gap> gaps) {
  /**
   * What the client has made for itself.
   *
   * @param blanks the version of each resource that it was given a blank for
   * @param threads those of its own that run in step
   */
  public record Counts(int widgets, SortedMap<String, Integer> blanks, List<String> threads) {}

  public LinkProto.Status encode() {
    LinkProto.Status.Builder message =
        LinkProto.Status.newBuilder()
            .setRules(provenance.rules().name())
            .addAllLackingSettings(provenance.lacking().stream().map(Setting::toString).toList())
            .addAllSettings(settings.stream().map(Setting::toString).toList())
            .addAllPreparations(preparations)
            .setWidgets(counts.widgets())
            .addAllThreads(counts.threads())
            .addAllMistakes(mistakes);
    provenance
        .origins()
        .forEach(
            (field, origin) ->
                message.addOrigins(
                    LinkProto.Status.Origin.newBuilder()
                        .setField(field.toString())
                        .setOrigin(origin.name())));
    counts
        .blanks()
        .forEach(
            (name, version) ->
                message.addBlanks(
                    LinkProto.Status.Blank.newBuilder().setName(name).setVersion(version)));
    for (Gap gap : gaps) {
      message.addGaps(
          LinkProto.Status.Gap.newBuilder()
              .setKind(gap.kind().name())
              .setWhat(gap.what())
              .setWhy(gap.why())
              .setFromNanos(gap.fromNanos())
              .setToNanos(gap.toNanos())
              .setRemedy(gap.remedy())
              .setFields(FieldCodec.encodeFields(gap.fields())));
    }
    return message.build();
  }

  public static Status decode(LinkProto.Status message) {
    Map<Field, Origin> origins = Field.newMap();
    for (LinkProto.Status.Origin each : message.getOriginsList()) {
      origins.put(FieldCodec.field(each.getField()), Origin.valueOf(each.getOrigin()));
    }
    SortedMap<String, Integer> blanks = new TreeMap<>();
    message.getBlanksList().forEach(each -> blanks.put(each.getName(), each.getVersion()));
    Rules rules = Rules.valueOf(message.getRules());
    return new Status(
        new Provenance(true, rules, origins, settings(message.getLackingSettingsList())),
        settings(message.getSettingsList()),
        message.getPreparationsList(),
        new Counts(message.getWidgets(), blanks, message.getThreadsList()),
        message.getMistakesList(),
        message.getGapsList().stream().map(Status::gap).toList());
  }

  private static Gap gap(LinkProto.Status.Gap gap) {
    return new Gap(
        Gap.Kind.valueOf(gap.getKind()),
        gap.getWhat(),
        gap.getWhy(),
        gap.getFromNanos(),
        gap.getToNanos(),
        gap.getRemedy(),
        Set.copyOf(FieldCodec.decodeFields(gap.getFields())));
  }

  private static Set<Setting> settings(List<String> names) {
    return names.stream().map(Setting::named).collect(toCollection(Setting::newSet));
  }
}
