package dev.cordon.witness;

import dev.cordon.check.setup.UserFile;
import dev.cordon.project.BadInputException;
import dev.cordon.target.DataModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads format 1.0: the values on the shortest way from the entry node to a violation. */
final class GraphmlReader extends DefaultHandler {
  private record Edge(String source, String target, Map<String, String> data) {}

  private final Path file;
  private final Map<String, String> graph = new HashMap<>();
  private final Map<String, Map<String, String>> nodes = new HashMap<>();
  private final Map<String, List<Edge>> leaving = new HashMap<>();
  private final StringBuilder text = new StringBuilder();
  private Map<String, String> current = graph;
  private String key = "";

  private GraphmlReader(Path file) {
    this.file = file;
  }

  /** A document type is refused, since its entities could name other files. */
  static WitnessValues read(Path file) {
    GraphmlReader reader = new GraphmlReader(file);
    byte[] content = UserFile.read(file, WitnessValues.LARGEST_FILE, "witness");
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory.newSAXParser().parse(new ByteArrayInputStream(content), reader);
    } catch (SAXException | IOException e) {
      int line = e instanceof SAXParseException placed ? placed.getLineNumber() : 1;
      throw new BadInputException(file + ":" + line + ": invalid XML: " + e.getMessage(), e);
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
    return reader.witnessValues();
  }

  @Override
  public void startElement(String namespace, String name, String fullName, Attributes attributes) {
    text.setLength(0);
    switch (name) {
      case "data" -> key = attribute(attributes, "key");
      case "node" ->
          current = nodes.computeIfAbsent(attribute(attributes, "id"), _ -> new HashMap<>());
      case "edge" -> {
        current = new HashMap<>();
        Edge edge =
            new Edge(attribute(attributes, "source"), attribute(attributes, "target"), current);
        leaving.computeIfAbsent(edge.source(), _ -> new ArrayList<>()).add(edge);
      }
      default -> {}
    }
  }

  @Override
  public void characters(char[] characters, int start, int length) {
    text.append(characters, start, length);
  }

  @Override
  public void endElement(String namespace, String name, String fullName) {
    switch (name) {
      case "data" -> current.merge(key, text.toString().strip(), (one, next) -> one + "\n" + next);
      case "node", "edge" -> current = graph;
      default -> {}
    }
  }

  private WitnessValues witnessValues() {
    if (!required("witness-type").equals("violation_witness")) {
      throw new BadInputException(file + WitnessValues.NO_RUN);
    }
    List<WitnessValues.Value> values = new ArrayList<>();
    for (Edge edge : wayToViolation()) {
      String function = edge.data().getOrDefault("assumption.resultfunction", "");
      Optional<String> constant =
          WitnessConstants.inEquation(edge.data().getOrDefault("assumption", ""));
      if (!function.isEmpty() && constant.isPresent()) {
        values.add(new WitnessValues.Value(constant.get(), function, "", 0, 0));
      }
    }
    return new WitnessValues(
        file,
        List.of(required("programfile")),
        required("specification"),
        required("architecture").contains("32") ? DataModel.ILP32 : DataModel.LP64,
        values,
        Optional.ofNullable(graph.get(GraphmlWriter.FINDING)));
  }

  private List<Edge> wayToViolation() {
    Map<String, Edge> arrivals = new HashMap<>();
    Deque<String> waiting = new ArrayDeque<>();
    nodes.keySet().stream().filter(node -> isMarked(node, "entry")).forEach(waiting::add);
    while (!waiting.isEmpty() && !isMarked(waiting.getFirst(), "violation")) {
      for (Edge edge : leaving.getOrDefault(waiting.removeFirst(), List.of())) {
        if (!isMarked(edge.target(), "entry")
            && arrivals.putIfAbsent(edge.target(), edge) == null) {
          waiting.add(edge.target());
        }
      }
    }
    if (waiting.isEmpty()) {
      throw new BadInputException(file + ": no way leads from an entry node to a violation");
    }
    List<Edge> way = new ArrayList<>();
    for (Edge edge = arrivals.get(waiting.getFirst());
        edge != null;
        edge = arrivals.get(edge.source())) {
      way.add(edge);
    }
    return way.reversed();
  }

  private boolean isMarked(String node, String mark) {
    return "true".equals(nodes.getOrDefault(node, Map.of()).get(mark));
  }

  private String required(String name) {
    String value = graph.get(name);
    if (value == null) {
      throw new BadInputException(file + " is no witness: it lacks '" + name + "'");
    }
    return value;
  }

  private static String attribute(Attributes attributes, String name) {
    return Objects.requireNonNullElse(attributes.getValue(name), "");
  }
}
