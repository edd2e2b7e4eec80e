package hafensim.internal.replay.client.guest.link;

import hafensim.internal.recorder.profile.Line;
import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.sim.Rules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A profile on the {@link Link}, so that no guest has to read YAML. */
public final class ProfileCodec {
  private final Link link;

  public ProfileCodec(Link link) {
    this.link = link;
  }

  /**
   * Leaves out what only the engine needs: the JVM's flags, the resources, and what each option
   * affects.
   */
  public void write(Profile profile) throws IOException {
    link.write(profile.name());
    link.write(profile.rules());
    link.write(profile.setup(), this::write);
    link.write(profile.fields().keySet(), link::writeField);
    link.write(profile.fields().values(), this::write);
    link.write(profile.settings().keySet(), link::writeSetting);
    link.write(
        profile.settings().values(),
        option -> {
          write(option.read());
          link.write(option.write(), this::write);
        });
  }

  private void write(Line line) throws IOException {
    link.write(line.place().file().toString());
    link.out.writeInt(line.place().line());
    link.out.writeInt(line.place().column());
    link.write(line.text());
    link.out.writeBoolean(line.optional());
  }

  public Profile read() throws IOException {
    return new Profile(
        link.readText(),
        link.read(Rules.class),
        List.of(),
        List.of(),
        link.readList(this::readLine),
        zip(link.readList(link::readField), link.readList(this::readLine)),
        zip(
            link.readList(link::readSetting),
            link.readList(
                () -> new Profile.Option(readLine(), link.readList(this::readLine), null))),
        List.of());
  }

  private Line readLine() throws IOException {
    return new Line(
        new Place(Path.of(link.readText()), link.in.readInt(), link.in.readInt()),
        link.readText(),
        link.in.readBoolean());
  }

  private static <K, V> Map<K, V> zip(List<K> keys, List<V> values) {
    Map<K, V> map = new LinkedHashMap<>();
    for (int i = 0; i < keys.size(); i++) {
      map.put(keys.get(i), values.get(i));
    }
    return map;
  }
}
