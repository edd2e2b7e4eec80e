package hafensim.internal.replay.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.profile.ClientReader;
import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.recorder.profile.Profiles;
import hafensim.internal.replay.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The shipped profiles, changed. What parses is compiled for the stand-in client, and never run.
 */
final class ProfileSubject implements Subject {
  private static final Pattern PATH = Pattern.compile("(?m)^ +[a-z]+\\.\\w+: +([a-z].*)$");

  private final List<String> samples;
  private final TextMutator mutator;

  /** Each has TEXT in place of the changed sample. */
  private final List<String> frames;

  private final Path file;

  private ProfileSubject(List<String> samples, List<String> frames, Path scratch) {
    this.samples = samples;
    this.mutator = new TextMutator(samples);
    this.frames = frames;
    this.file = scratch.resolve("profile.yaml");
  }

  static Subject ofFiles(Path scratch) {
    return new ProfileSubject(shipped(), List.of("TEXT"), scratch);
  }

  /** One path at a time, as a field's or as a setting's. */
  static Subject ofPaths(Path scratch) {
    List<String> paths =
        new ArrayList<>(
            List.of("haven.Knobs.BRIGHTNESS.set(value)", "haven.Knobs.brighten(glob.lightamb)"));
    shipped()
        .forEach(text -> PATH.matcher(text).results().forEach(line -> paths.add(line.group(1))));
    return new ProfileSubject(
        paths,
        List.of(
            "fields: {my.a: 'TEXT'}",
            "setup: ['TEXT']",
            "settings: {my.b: {read: haven.Knobs.BRIGHTNESS.get(), write: 'TEXT'}}"),
        scratch);
  }

  private static List<String> shipped() {
    return Corpus.files(Run.ROOT.resolve("recorder/src/main/resources"), ".yaml").stream()
        .map(Corpus::text)
        .toList();
  }

  @Override
  public byte[] make(Luck luck) {
    String text = luck.pick(samples);
    // A changed word seldom leaves a path that parses, and the start of one with the end of another
    // does.
    boolean spliced = luck.oneIn(2);
    if (spliced) {
      String other = luck.pick(samples);
      text =
          text.substring(0, text.indexOf('.', luck.below(text.length())) + 1)
              + other.substring(other.indexOf('.', luck.below(other.length())) + 1);
    }
    for (int i = spliced ? 0 : luck.few(); i > 0; i--) {
      text = mutator.change(text, luck);
    }
    return luck.pick(frames).replace("TEXT", text).getBytes(UTF_8);
  }

  @Override
  public void take(byte[] input, Luck luck) throws IOException {
    ClassLoader client = ProfileSubject.class.getClassLoader();
    Profile profile = Profiles.of(client, Files.write(file, input), luck.oneIn(2));
    ClientReader.recording(profile, client, mistake -> {})
        .mistakes
        .forEach(mistake -> assertThat(mistake).hasMessageContaining("profile.yaml:"));
  }
}
