package hafensim.internal.replay.scenario.check;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds scenario files, and runs them side by side. */
public final class Library {
  private Library() {}

  /**
   * The files named, and the YAML files in and under the folders named, in an order that every
   * system gives.
   */
  public static List<Path> find(List<Path> paths) {
    Set<Path> files = new LinkedHashSet<>();
    for (Path path : paths) {
      if (!Files.exists(path)) {
        throw new BadInput("there is no " + path + Suggestions.neighbour(path));
      }
      if (Scenario.isProfile(path)) {
        // A shell's sim/*.yaml names it too.
        continue;
      }
      List<Path> found =
          Files.isDirectory(path) ? under(path, Scenario::isScenario) : List.of(path);
      if (found.isEmpty()) {
        throw new BadInput("there is no scenario (*.yaml or *.yml) in " + path);
      }
      files.addAll(found);
    }
    if (files.isEmpty() && !paths.isEmpty()) {
      throw Scenario.notOne(paths.get(0));
    }
    return List.copyOf(files);
  }

  /**
   * A golden is written beside its scenario, so no link may have led out of what the user named.
   */
  public static void requireInside(List<Path> named, List<Path> files) {
    List<Path> folders = named.stream().filter(Files::isDirectory).map(Library::real).toList();
    for (Path file : files) {
      Path folder = real(requireNonNull(file.toAbsolutePath().getParent()));
      if (!named.contains(file) && folders.stream().noneMatch(folder::startsWith)) {
        throw new BadInput(
            "cannot update "
                + file
                + ": a link leads from there to "
                + folder
                + "; name that folder too if you mean to write in it");
      }
    }
  }

  private static Path real(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException e) {
      throw Inputs.unreadable(folder.toString(), e);
    }
  }

  /** Those in and under a folder that are wanted, other than a profile and the hidden ones. */
  public static List<Path> under(Path folder, Predicate<Path> wanted) {
    try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return all.filter(
              file ->
                  wanted.test(file)
                      && !Scenario.isProfile(file)
                      && !Files.isDirectory(file)
                      && !hidden(folder.relativize(file)))
          .sorted(Comparator.comparing(file -> new Place(file, 1, 1).path()))
          .toList();
    } catch (IOException e) {
      throw Inputs.unreadable(folder.toString(), e);
    } catch (UncheckedIOException e) {
      throw Inputs.unreadable(folder.toString(), requireNonNull(e.getCause()));
    }
  }

  /** Such as .github, or the ._ files that macOS leaves in an archive. */
  private static boolean hidden(Path relative) {
    return IntStream.range(0, relative.getNameCount())
        .anyMatch(i -> relative.getName(i).toString().startsWith("."));
  }

  /** Gives each result in the order of the files, as soon as those before it have been given. */
  public static void run(
      List<Path> files,
      Predicate<String> wanted,
      Target target,
      boolean update,
      Consumer<Result> each) {
    ExecutorService pool = Executors.newFixedThreadPool(target.threads());
    try {
      List<CompletableFuture<Optional<Result>>> runs =
          files.stream()
              .map(
                  file ->
                      CompletableFuture.supplyAsync(
                          () -> ScenarioRun.run(file, wanted, target, update), pool))
              .toList();
      runs.forEach(run -> run.join().ifPresent(each));
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e;
    } finally {
      pool.shutdownNow();
    }
  }
}
