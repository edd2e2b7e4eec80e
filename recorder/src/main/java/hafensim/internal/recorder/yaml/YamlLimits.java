package hafensim.internal.recorder.yaml;

import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** Measures a YAML tree as its readers will see it, with each alias written out. */
final class YamlLimits {
  /** The limit counts only aliases of lists and mappings. */
  static final int MAX_ALIASES = 50;

  static final String TOO_DEEP = "the YAML nests deeper than the limit of 32";

  private static final int MAX_NESTING = 32;

  /** It takes time by the square to read a number, or to suggest a name. */
  private static final int MAX_VALUE = 10_000;

  private final YamlFile file;
  private long characters;

  private YamlLimits(YamlFile file) {
    this.file = file;
  }

  static void check(YamlFile file, Node root) {
    new YamlLimits(file).visit(root, 0);
  }

  private void visit(Node node, int depth) {
    int length = node instanceof ScalarNode scalar ? scalar.getValue().length() : 0;
    characters += Math.max(length, 1);
    if (depth > MAX_NESTING) {
      throw error(node, TOO_DEEP);
    } else if (length > MAX_VALUE) {
      throw error(node, "this value is longer than the limit of " + MAX_VALUE + " characters");
    } else if (characters > YamlFile.MAX_CHARACTERS) {
      throw error(
          node,
          "with its aliases written out, the file is past the limit of "
              + YamlFile.MAX_CHARACTERS
              + " characters");
    }
    if (node instanceof SequenceNode list) {
      for (Node item : list.getValue()) {
        visit(item, depth + 1);
      }
    } else if (node instanceof MappingNode mapping) {
      for (NodeTuple pair : mapping.getValue()) {
        visit(pair.getKeyNode(), depth + 1);
        visit(pair.getValueNode(), depth + 1);
      }
    }
  }

  private Misplaced error(Node node, String why) {
    return file.place(node.getStartMark()).error(why);
  }
}
