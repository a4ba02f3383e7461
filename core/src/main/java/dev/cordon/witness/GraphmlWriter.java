package dev.cordon.witness;

import dev.cordon.property.Violation;
import dev.cordon.report.format.Printable;
import dev.cordon.report.format.Release;
import dev.cordon.target.DataModel;
import java.util.List;

/** Writes format 1.0: an automaton that passes each input value and ends at the violation. */
final class GraphmlWriter {
  /** The key of the saved finding. Other tools ignore keys that they do not know. */
  static final String FINDING = "cordon.finding";

  private static final String HEAD =
      """
      <?xml version="1.0" encoding="UTF-8" standalone="no"?>
      <graphml xmlns="http://graphml.graphdrawing.org/xmlns" \
      xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
      """;

  private static final String[] GRAPH_KEYS = {
    "witness-type",
    "sourcecodelang",
    "producer",
    "specification",
    "programfile",
    "programhash",
    "architecture",
    "creationtime"
  };

  private final StringBuilder xml = new StringBuilder(HEAD);
  private final String programFile;
  private int nodes;

  private GraphmlWriter(Witness witness) {
    programFile = witness.files().getFirst().name();
  }

  static String of(Witness witness) {
    GraphmlWriter writer = new GraphmlWriter(witness);
    writer.declareKeys(witness);
    writer.xml.append(" <graph edgedefault=\"directed\">\n");
    writer.describe(witness);
    writer.xml.append("  <node id=\"N0\"><data key=\"entry\">true</data></node>\n");
    if (witness.run().isPresent()) {
      writer.follow(witness.run().get());
    }
    return writer.xml.append(" </graph>\n</graphml>\n").toString();
  }

  private void declareKeys(Witness witness) {
    for (String key : GRAPH_KEYS) {
      declare(key, "graph", "string");
    }
    declare("entry", "node", "boolean");
    if (witness.run().isPresent()) {
      declare(FINDING, "graph", "string");
      declare("violation", "node", "boolean");
      declare("startline", "edge", "int");
      declare("originfile", "edge", "string");
      if (!witness.run().get().schedule().isEmpty()) {
        declare("threadId", "edge", "string");
        declare("createThread", "edge", "string");
      }
      declare("assumption", "edge", "string");
      declare("assumption.scope", "edge", "string");
      declare("assumption.resultfunction", "edge", "string");
    }
  }

  private void declare(String key, String domain, String type) {
    xml.append(" <key id=\"" + key + "\" attr.name=\"" + key + "\" attr.type=\"" + type + "\"");
    xml.append(" for=\"" + domain + "\"");
    xml.append(type.equals("boolean") ? "><default>false</default></key>\n" : "/>\n");
  }

  private void describe(Witness witness) {
    data("witness-type", witness.run().isPresent() ? "violation_witness" : "correctness_witness");
    data("sourcecodelang", "C");
    data("producer", "Cordon " + Release.version());
    for (String statement : witness.specification()) {
      data("specification", statement);
    }
    data("programfile", programFile);
    data("programhash", witness.files().getFirst().sha256());
    data("architecture", witness.dataModel() == DataModel.ILP32 ? "32bit" : "64bit");
    data("creationtime", witness.creationTime());
    if (witness.run().isPresent()) {
      verbatim(FINDING, witness.run().get().finding());
    }
  }

  private void follow(Witness.Run run) {
    for (Witness.Return step : run.returns()) {
      xml.append("  <node id=\"N" + ++nodes + "\"/>\n");
      openEdge(step.file().name(), step.place().line());
      data("assumption", step.equation() + ";");
      data("assumption.scope", step.place().function());
      data("assumption.resultfunction", step.choice().label());
      xml.append("  </edge>\n");
    }
    List<Violation.ThreadStep> schedule = run.schedule();
    for (Violation.ThreadStep step : schedule.subList(0, Math.max(0, schedule.size() - 1))) {
      xml.append("  <node id=\"N" + ++nodes + "\"/>\n");
      openEdge(programFile, step.place().line());
      data("threadId", Integer.toString(step.thread()));
      step.started().ifPresent(thread -> data("createThread", Integer.toString(thread)));
      xml.append("  </edge>\n");
    }
    xml.append("  <node id=\"N" + ++nodes + "\"><data key=\"violation\">true</data></node>\n");
    openEdge(run.target().file(), run.target().line());
    if (!schedule.isEmpty()) {
      data("threadId", Integer.toString(schedule.getLast().thread()));
    }
    xml.append("  </edge>\n");
  }

  private void openEdge(String file, int line) {
    xml.append("  <edge source=\"N" + (nodes - 1) + "\" target=\"N" + nodes + "\">\n");
    if (line > 0) {
      data("startline", Integer.toString(line));
    }
    if (line > 0 && !file.equals(programFile)) {
      data("originfile", file);
    }
  }

  /** XML cannot hold most control characters at all. */
  private void data(String key, String text) {
    verbatim(key, Printable.line(text));
  }

  private void verbatim(String key, String text) {
    String escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    xml.append("   <data key=\"" + key + "\">" + escaped + "</data>\n");
  }
}
