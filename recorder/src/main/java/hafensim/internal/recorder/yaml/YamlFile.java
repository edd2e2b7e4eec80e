package hafensim.internal.recorder.yaml;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.sim.BadInput;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** A YAML file, and the hints for the ways in which YAML surprises people. */
public final class YamlFile {
  public static final int MAX_CHARACTERS = 1_000_000;

  private static final Pattern BARE_COLOUR = Pattern.compile("^[^#]*[\\s\\[,](#\\p{XDigit}{6})");

  private final Path file;
  private final List<String> lines;

  private YamlFile(Path file, String text) {
    this.file = file;
    this.lines = text.lines().toList();
  }

  /**
   * Every scalar stays text, so that each key decides what its own means.
   *
   * @param needs the keys that an empty file is told to have
   */
  public static Yaml read(Path file, String needs) {
    return parse(file, Inputs.readText(file, MAX_CHARACTERS), needs);
  }

  /** As if the file held that text. */
  public static Yaml parse(Path file, String text, String needs) {
    if (text.length() > MAX_CHARACTERS) {
      throw new BadInput(file + " has more than the limit of " + MAX_CHARACTERS + " characters");
    }
    YamlFile yaml = new YamlFile(file, text);
    Place start = new Place(file, 1, 1);
    try {
      Node root =
          new Compose(
                  LoadSettings.builder()
                      .setSchema(new FailsafeSchema())
                      .setMaxAliasesForCollections(YamlLimits.MAX_ALIASES)
                      .build())
              .composeString(text)
              .orElseThrow(() -> start.error("the file is empty; it needs " + needs));
      YamlLimits.check(yaml, root);
      return new Yaml(yaml, root);
    } catch (MarkedYamlEngineException e) {
      Place place = yaml.place(e.getProblemMark());
      String problem = Objects.requireNonNullElse(e.getContext(), "") + " " + e.getProblem();
      throw place.error(
          "this is not valid YAML: "
              + problem.strip()
              + yaml.syntaxHint(place, yaml.place(e.getContextMark())));
    } catch (ReaderException e) {
      throw start.error("the file has a control character in it; save it as UTF-8 text");
    } catch (YamlEngineException e) {
      throw start.error(
          String.valueOf(e.getMessage()).contains("aliases")
              ? "the YAML has more than the limit of "
                  + YamlLimits.MAX_ALIASES
                  + " aliases of lists or mappings"
              : "this is not valid YAML: " + e.getMessage());
    } catch (StackOverflowError e) {
      throw start.error(YamlLimits.TOO_DEEP);
    }
  }

  Place place(Optional<Mark> mark) {
    return new Place(
        file, mark.map(Mark::getLine).orElse(0) + 1, mark.map(Mark::getColumn).orElse(0) + 1);
  }

  String text() {
    return String.join("\n", lines);
  }

  String line(Place place) {
    return place.line() <= lines.size() ? lines.get(place.line() - 1) : "";
  }

  private String syntaxHint(Place problem, Place context) {
    String line = line(problem);
    String colour = colourHint(problem).isEmpty() ? colourHint(context) : colourHint(problem);
    if (line.contains("\t")) {
      return "; this line has a tab, and YAML is indented with spaces";
    } else if (line.contains("\u00a0")) {
      return "; this line has a no-break space, as text copied from a page does";
    } else if (problem.line() > 1
        && line(new Place(file, problem.line() - 1, 1)).contains(":\u00a0")) {
      return "; the line above has a no-break space, as text copied from a page does";
    } else if (line.startsWith("```")) {
      return "; remove the ``` lines that Markdown put around it";
    } else if (!colour.isEmpty()) {
      return colour;
    } else if (line.matches(".*: +[\"'!*@%&].*")) {
      return "; put the whole value in quotes";
    }
    return "; check the indentation, and the brackets and quotes above";
  }

  String colourHint(Place place) {
    Matcher colour = BARE_COLOUR.matcher(line(place));
    return colour.find()
        ? "; YAML takes # for a comment, so write \""
            + colour.group(1)
            + "\" and the like in quotes, or quote the whole value"
        : "";
  }
}
