package hafensim.internal.replay.client.guest;

import hafensim.internal.sim.Caveat;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.Provenance;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * What a guest can say of its client at any time.
 *
 * @param settings those that the client has
 * @param preparations what this client needed that not all do, a few words each
 */
public record Status(
    Provenance provenance, Set<Setting> settings, List<String> preparations, List<Caveat> caveats) {
  void write(Link link) throws IOException {
    link.write(provenance.rules());
    for (Field field : Field.values()) {
      link.write(provenance.of(field));
    }
    link.write(provenance.lacking(), link::write);
    link.write(settings, link::write);
    link.write(preparations, link::write);
    link.write(
        caveats,
        caveat -> {
          link.write(caveat.text());
          link.write(caveat.kind());
          link.write(caveat.unseen());
          link.write(caveat.fields(), link::write);
        });
  }

  public static Status read(Link link) throws IOException {
    Rules rules = link.read(Rules.class);
    Map<Field, Origin> origins = new EnumMap<>(Field.class);
    for (Field field : Field.values()) {
      origins.put(field, link.read(Origin.class));
    }
    return new Status(
        new Provenance(true, rules, origins, readSettings(link)),
        readSettings(link),
        link.readList(link::readText),
        link.readList(
            () ->
                new Caveat(
                    link.readText(),
                    link.read(Caveat.Kind.class),
                    link.readText(),
                    Set.copyOf(link.readList(() -> link.read(Field.class))))));
  }

  private static Set<Setting> readSettings(Link link) throws IOException {
    return new TreeSet<>(link.readList(() -> link.read(Setting.class)));
  }
}
