package hafensim.internal.replay.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.profile.ClientReader;
import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.recorder.profile.Profiles;
import hafensim.internal.recorder.profile.Screen;
import hafensim.internal.replay.Run;
import java.io.IOException;
import java.lang.reflect.Proxy;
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

  /** No line runs, so nothing may ask for the interface. */
  private static final Screen UNUSED =
      (Screen)
          Proxy.newProxyInstance(
              Screen.class.getClassLoader(),
              new Class<?>[] {Screen.class},
              (proxy, method, arguments) -> {
                throw new AssertionError("a line has run");
              });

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
    List<String> samples = new ArrayList<>(shipped());
    samples.add(
        """
        fields:
          my.open: widget("menu").visible
        objects:
          my.far: gob.rc.x
        actions:
          my.refresh: ['haven.Knobs.BRIGHTNESS.set(2)', ui.root.hide()]
        """);
    return new ProfileSubject(samples, List.of("TEXT"), scratch);
  }

  /** One path at a time, under each key that takes one. */
  static Subject ofPaths(Path scratch) {
    List<String> paths =
        new ArrayList<>(
            List.of(
                "haven.Knobs.BRIGHTNESS.set(value)",
                "haven.Knobs.brighten(glob.lightamb)",
                "gob.rc.x",
                "gob.getattr(haven.Drawable).gob.id",
                "session.glob",
                "ui.root.visible",
                "gameui.parent",
                "mapview.plgob",
                "widget(\"menu\").visible",
                "widget(7).hide()"));
    shipped()
        .forEach(text -> PATH.matcher(text).results().forEach(line -> paths.add(line.group(1))));
    return new ProfileSubject(
        paths,
        List.of(
            "fields: {my.a: 'TEXT'}",
            "setup: ['TEXT']",
            "objects: {my.c: 'TEXT'}",
            "actions: {my.d: ['TEXT']}",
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
    boolean spliced = luck.oneIn(text.contains("\n") ? 4 : 2);
    if (spliced) {
      String other = luck.pick(samples);
      text =
          text.substring(0, text.indexOf('.', luck.below(text.length())) + 1)
              + other.substring(other.indexOf('.', luck.below(other.length())) + 1);
    }
    for (int i = spliced ? 0 : luck.oneIn(2) ? 1 : luck.few(); i > 0; i--) {
      text = mutator.change(text, luck);
    }
    return luck.pick(frames).replace("TEXT", text).getBytes(UTF_8);
  }

  @Override
  public void take(byte[] input, Luck luck) throws IOException {
    ClassLoader client = ProfileSubject.class.getClassLoader();
    Profile profile = Profiles.of(client, Files.write(file, input), luck.oneIn(2));
    (luck.oneIn(2)
            ? ClientReader.recording(profile, client, mistake -> {})
            : ClientReader.replaying(profile, client, UNUSED))
        .mistakes.forEach(mistake -> assertThat(mistake).hasMessageContaining("profile.yaml:"));
  }
}
