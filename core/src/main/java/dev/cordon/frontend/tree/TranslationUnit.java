package dev.cordon.frontend.tree;

import dev.cordon.project.BadInputException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The export of one compilation unit. Safe for use by several threads. */
public final class TranslationUnit {
  private static final String HEADER = "cordon-export 1\n";
  private static final int OFFSET_DIGITS = 8;

  /** Whose code a unit holds, which decides how its names are linked. */
  public enum Origin {
    PROGRAM,
    GENERATED,
    MODEL,
    ADA_RUN_TIME
  }

  private final String name;
  private final Origin origin;
  private final byte[] bytes;
  private final @Nullable TreeNode[] lines;
  private final Map<Integer, String> fileNames = new HashMap<>();
  private final Map<String, Declaration> exported = new HashMap<>();

  /** The name must be one that no other unit of the program has. */
  public TranslationUnit(String name, Origin origin, byte[] bytes) {
    this.name = name;
    this.origin = origin;
    this.bytes = bytes;
    if (bytes.length < HEADER.length() + OFFSET_DIGITS
        || !new String(bytes, 0, HEADER.length(), StandardCharsets.ISO_8859_1).equals(HEADER)
        || offsetOf(0) < HEADER.length() + OFFSET_DIGITS
        || offsetOf(0) >= bytes.length) {
      throw damaged();
    }
    this.lines = new TreeNode[(offsetOf(0) - HEADER.length()) / OFFSET_DIGITS];
  }

  public String name() {
    return name;
  }

  public Origin origin() {
    return origin;
  }

  /** Whether the unit takes the address of a nested function as a plain code pointer. */
  public boolean makesTrampolines() {
    return line(0).flag(0);
  }

  /** Whether assembly, or code in the section {@code .init} or {@code .fini}, runs around main. */
  public boolean hasStartUpAssembly() {
    return line(0).flag(1);
  }

  /** Whether a symbol or a string of the unit is this plain word. */
  public boolean holdsText(String word) {
    return new String(bytes, StandardCharsets.ISO_8859_1).contains('"' + word + '"');
  }

  /** The names of the functions and variables that the unit declares or uses. */
  public Set<String> words() {
    Set<String> words = new HashSet<>();
    Pattern.compile("\\((?:function|variable) #\\d+ \"(\\w+)\"")
        .matcher(new String(bytes, StandardCharsets.ISO_8859_1))
        .results()
        .forEach(match -> words.add(match.group(1)));
    return words;
  }

  /** Every function and global that the unit defines, in the compiler's order. */
  public List<Declaration> definitions() {
    List<Declaration> definitions = new ArrayList<>();
    for (TreeNode symbol : line(0).nodesFrom(2)) {
      definitions.add(new Declaration(symbol));
    }
    return definitions;
  }

  /** The definition that other units reach under this name. */
  public synchronized @Nullable Declaration exported(String linkName) {
    if (exported.isEmpty()) {
      for (Declaration definition : definitions()) {
        if (definition.linkage() != Declaration.Linkage.LOCAL) {
          exported.put(definition.linkName(), definition);
        }
      }
    }
    return exported.get(linkName);
  }

  int lineCount() {
    return lines.length;
  }

  synchronized TreeNode line(int number) {
    try {
      TreeNode line = lines[number];
      if (line == null) {
        line = new LineParser(this, bytes, offsetOf(number)).list();
        lines[number] = line;
      }
      return line;
    } catch (IndexOutOfBoundsException _) {
      throw damaged();
    }
  }

  /** The line is read only as far as its first item, which cannot lead to a further line. */
  synchronized String fileName(int line) {
    String file = fileNames.get(line);
    if (file == null) {
      file = new LineParser(this, bytes, offsetOf(line)).firstText();
      fileNames.put(line, file);
    }
    return file;
  }

  BadInputException damaged() {
    return new BadInputException("the compiler's export of " + name + " is damaged or cut short");
  }

  private int offsetOf(int line) {
    return LineParser.hexadecimal(bytes, HEADER.length() + line * OFFSET_DIGITS, OFFSET_DIGITS);
  }
}
