package dev.cordon.task;

import dev.cordon.project.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/** A part of a YAML document that knows its name and line, so that it can say what is wrong. */
public final class YamlValue {
  private final Path file;
  private final String name;
  private final Node node;

  private YamlValue(Path file, String name, Node node) {
    this.file = file;
    this.name = name;
    this.node = node;
  }

  /** The document in a file that should be a {@code role}. No tag in it has any effect. */
  public static YamlValue read(Path file, int mostBytes, String role) {
    String text = TextFile.read(file, mostBytes, role);
    LoadSettings settings = LoadSettings.builder().setCodePointLimit(mostBytes).build();
    try {
      Optional<Node> root = new Compose(settings).composeString(text);
      return new YamlValue(
          file, "the " + role, root.orElseThrow(() -> mistake(file, 1, "the file is empty")));
    } catch (MarkedYamlEngineException e) {
      throw mistake(file, lineOf(e.getProblemMark()), "invalid YAML: " + e.getProblem());
    } catch (YamlEngineException e) {
      throw mistake(file, 1, "invalid YAML: " + e.getMessage());
    } catch (StackOverflowError _) {
      throw mistake(file, 1, "invalid YAML: it is nested too deeply");
    }
  }

  /** Empty if the key is absent or null. */
  public Optional<YamlValue> optional(String key) {
    if (!(node instanceof MappingNode mapping)) {
      throw mistake(name + " is not a mapping of keys to values");
    }
    Optional<YamlValue> found = Optional.empty();
    for (NodeTuple entry : mapping.getValue()) {
      if (entry.getKeyNode() instanceof ScalarNode scalar && scalar.getValue().equals(key)) {
        YamlValue value = new YamlValue(file, "'" + key + "'", entry.getValueNode());
        if (found.isPresent()) {
          throw value.mistake(value.name + " is given twice");
        }
        found = Optional.of(value);
      }
    }
    return found.filter(value -> !value.node.getTag().equals(Tag.NULL));
  }

  public YamlValue field(String key) {
    return optional(key).orElseThrow(() -> mistake(name + " lacks '" + key + "'"));
  }

  /** The elements of a list, or else this value alone. */
  public List<YamlValue> elements() {
    if (!(node instanceof SequenceNode sequence)) {
      return List.of(this);
    }
    String element = "an element of " + name;
    return sequence.getValue().stream().map(each -> new YamlValue(file, element, each)).toList();
  }

  public String text() {
    if (!(node instanceof ScalarNode scalar) || scalar.getValue().indexOf('\0') >= 0) {
      throw mistake(name + " is not a single value");
    }
    return scalar.getValue();
  }

  /** The one of these words that this value is, in any letter case. */
  public String oneOf(String... words) {
    for (String word : words) {
      if (word.equalsIgnoreCase(text())) {
        return word;
      }
    }
    throw mistake(name + " is '" + text() + "', not " + String.join(" or ", words));
  }

  /** The file and the line. */
  public String place() {
    return file + ":" + lineOf(node.getStartMark());
  }

  public BadInputException mistake(String cause) {
    return new BadInputException(place() + ": " + cause);
  }

  private static BadInputException mistake(Path file, int line, String cause) {
    return new BadInputException(file + ":" + line + ": " + cause);
  }

  private static int lineOf(Optional<Mark> mark) {
    return mark.map(Mark::getLine).orElse(0) + 1;
  }
}
