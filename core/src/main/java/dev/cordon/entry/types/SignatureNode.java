package dev.cordon.entry.types;

import dev.cordon.ir.Location;
import java.math.BigInteger;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A node of the tree in which the compiler's plugin describes signatures: a subprogram, a type or a
 * part of one. Types may refer to each other in cycles, so nodes are compared by identity.
 */
public final class SignatureNode {
  private static final String VERSION = "1";

  private final String kind;
  private final Map<String, String> fields = new HashMap<>();
  private final List<SignatureNode> children = new ArrayList<>();
  private final Map<String, SignatureNode> numbered;
  private final String unit;

  private SignatureNode(String line, Map<String, SignatureNode> numbered, String unit) {
    String[] words = line.split("\t", -1);
    this.kind = words[0];
    this.numbered = numbered;
    this.unit = unit;
    for (int i = 1; i < words.length; i++) {
      int equals = words[i].indexOf('=');
      fields.put(
          words[i].substring(0, equals),
          URLDecoder.decode(words[i].substring(equals + 1), StandardCharsets.UTF_8));
    }
  }

  /**
   * Reads a description, and returns its root.
   *
   * @param unit letters and digits that set this description's {@link #id}s apart from any other's
   */
  public static SignatureNode parse(String description, String unit) {
    Map<String, SignatureNode> numbered = new LinkedHashMap<>();
    List<SignatureNode> open = new ArrayList<>();
    for (String line : description.lines().toList()) {
      String content = line.stripLeading();
      SignatureNode item = new SignatureNode(content, numbered, unit);
      if (!open.isEmpty()) {
        open.subList(line.length() - content.length() + 1, open.size()).clear();
        open.getLast().children.add(item);
      }
      open.add(item);
      if (item.has("id")) {
        numbered.put(item.text("id"), item);
      }
    }
    if (!open.getFirst().text("version").equals(VERSION)) {
      throw new IllegalStateException("the plugin describes signatures in another format");
    }
    return open.getFirst();
  }

  public String kind() {
    return kind;
  }

  /** A suffix for generated identifiers that no other node has. */
  public String id() {
    return unit + "_" + text("id");
  }

  /** Whether the field is there; a flag is there when it is true. */
  public boolean has(String field) {
    return fields.containsKey(field);
  }

  /** Adds what the compiler could not know, before any driver is planned. */
  public void annotate(String field, String value) {
    fields.put(field, value);
  }

  /** A copy that is a node of its own, so that it can be annotated apart. */
  public SignatureNode copy() {
    SignatureNode copy = new SignatureNode(kind, numbered, unit);
    copy.fields.putAll(fields);
    copy.children.addAll(children);
    copy.annotate("id", "n" + numbered.size());
    numbered.put(copy.text("id"), copy);
    return copy;
  }

  /** All types of the description that this node is a part of. */
  public List<SignatureNode> knownTypes() {
    return numbered.values().stream().filter(node -> node.kind.equals("type")).toList();
  }

  /** The field, or an empty string if it is not there. */
  public String text(String field) {
    return fields.getOrDefault(field, "");
  }

  public BigInteger integer(String field) {
    return new BigInteger(text(field));
  }

  public long number(String field) {
    return Long.parseLong(text(field));
  }

  public String name() {
    return text("name");
  }

  /** Whether this is a type of that family. */
  public boolean is(String family) {
    return text("family").equals(family);
  }

  public Location location() {
    return new Location(text("file"), (int) number("line"), (int) number("column"));
  }

  /** The node that the field refers to by number. */
  public SignatureNode item(String field) {
    return Objects.requireNonNull(numbered.get(text(field)), field);
  }

  public SignatureNode type() {
    return item("type");
  }

  public List<SignatureNode> children() {
    return List.copyOf(children);
  }

  public List<SignatureNode> children(String ofKind) {
    return children.stream().filter(child -> child.kind.equals(ofKind)).toList();
  }
}
