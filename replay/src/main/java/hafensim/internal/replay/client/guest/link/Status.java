package hafensim.internal.replay.client.guest.link;

import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.Provenance;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a guest can say of its client at any time.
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
   * @param threads those of its own that run in step
   */
  public record Counts(int widgets, int blanks, List<String> threads) {}

  public void write(Link link) throws IOException {
    link.write(
        provenance.origins().entrySet(),
        each -> {
          link.writeField(each.getKey());
          link.write(each.getValue());
        });
    link.write(provenance.rules());
    link.write(provenance.lacking(), link::writeSetting);
    link.write(settings, link::writeSetting);
    link.write(preparations, link::write);
    link.out.writeInt(counts.widgets());
    link.out.writeInt(counts.blanks());
    link.write(counts.threads(), link::write);
    link.write(mistakes, link::write);
    link.write(
        gaps,
        gap -> {
          link.write(gap.kind());
          link.write(gap.what());
          link.write(gap.why());
          link.out.writeLong(gap.fromNanos());
          link.write(gap.remedy());
          link.write(gap.fields(), link::writeField);
        });
  }

  public static Status read(Link link) throws IOException {
    Map<Field, Origin> origins = Field.newMap();
    link.readList(() -> Map.entry(link.readField(), link.read(Origin.class)))
        .forEach(each -> origins.put(each.getKey(), each.getValue()));
    return new Status(
        new Provenance(true, link.read(Rules.class), origins, readSettings(link)),
        readSettings(link),
        link.readList(link::readText),
        new Counts(link.in.readInt(), link.in.readInt(), link.readList(link::readText)),
        link.readList(link::readText),
        link.readList(
            () ->
                new Gap(
                    link.read(Gap.Kind.class),
                    link.readText(),
                    link.readText(),
                    link.in.readLong(),
                    link.readText(),
                    Set.copyOf(link.readList(link::readField)))));
  }

  private static Set<Setting> readSettings(Link link) throws IOException {
    Set<Setting> settings = Setting.newSet();
    settings.addAll(link.readList(link::readSetting));
    return settings;
  }
}
