package hafensim.internal.replay.scenario.init;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.yaml.YamlFile;
import java.util.Map;
import org.apache.commons.text.StringSubstitutor;

/** The texts that a new folder's files start from. */
final class Templates {
  private Templates() {}

  /** Gives a template's text, with each {@code ${KEY}} replaced. */
  static String fill(String name, Map<String, String> values) {
    String text =
        Inputs.readText(
            name,
            requireNonNull(Templates.class.getResourceAsStream(name), name),
            YamlFile.MAX_CHARACTERS);
    return new StringSubstitutor(values).setDisableSubstitutionInValues(true).replace(text);
  }
}
