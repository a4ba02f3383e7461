package dev.cordon.entry.c;

import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.HashSet;
import java.util.Set;

/** What a driver needs to know about a C type. */
final class CTypes {
  private CTypes() {}

  static boolean isAggregate(SignatureNode type) {
    return type.is("struct") || type.is("union");
  }

  /**
   * Whether the type is {@code void} or a one-byte integer, so that any bytes are a valid array of
   * it.
   */
  static boolean isByte(SignatureNode type) {
    return type.is("void") || (isPlainInteger(type) && type.number("size") == 1);
  }

  /** An integer that is neither an enumeration nor a {@code _Bool}. */
  static boolean isPlainInteger(SignatureNode type) {
    return type.is("integer") && type.children().isEmpty() && type.number("bits") > 1;
  }

  /** The name of a type that the calling convention treats like this one. */
  static String spelling(SignatureNode type) {
    return switch (type.text("family")) {
      case "void" -> "void";
      case "pointer" -> "void *";
      case "integer" -> integerSpelling(type);
      case "float" -> floatSpelling(type);
      case "struct", "union" -> "struct value" + type.id();
      default -> throw new NoDriverException("complex and vector types are not supported");
    };
  }

  /** The definition that the spelling of a type needs, if any. */
  static String definition(SignatureNode type) {
    return isAggregate(type)
        ? "%s { _Alignas(%s) char bytes[%s]; };\n"
            .formatted(spelling(type), type.text("alignment"), type.text("size"))
        : "";
  }

  private static String integerSpelling(SignatureNode type) {
    long bits = type.number("size") * Byte.SIZE;
    if (bits > Long.SIZE) {
      return type.has("signed") ? "__int128" : "unsigned __int128";
    }
    return (type.has("signed") ? "int" : "uint") + bits + "_t";
  }

  private static String floatSpelling(SignatureNode type) {
    return switch ((int) type.number("bits")) {
      case 16 -> "_Float16";
      case Float.SIZE -> "float";
      case Double.SIZE -> "double";
      case 80 -> "long double";
      default -> throw new NoDriverException("a float of " + type.text("bits") + " bits");
    };
  }

  /** The type as a person would name it. */
  static String name(SignatureNode type) {
    String qualifier = type.has("const") ? "const " : "";
    boolean isEnumeration = !type.children("enumerator").isEmpty();
    boolean tagged = (isAggregate(type) || isEnumeration) && type.name().equals(type.text("tag"));
    String keyword = isEnumeration ? "enum" : type.text("family");
    if (!type.name().isEmpty() || tagged) {
      return (qualifier + (tagged ? keyword + " " : "") + type.name()).strip();
    }
    return switch (type.text("family")) {
      case "pointer" -> declaration(type.item("target"), "*");
      case "array" -> name(type.item("element")) + "[]";
      default -> qualifier + type.text("family");
    };
  }

  static String declaration(SignatureNode type, String declarator) {
    String name = name(type);
    return name + (name.endsWith("*") ? "" : " ") + declarator;
  }

  /** Whether an object of the type can lead to another, as the nodes of a list do. */
  static boolean isRecursive(SignatureNode type) {
    return isAggregate(type) && holds(type, type, new HashSet<>());
  }

  private static boolean holds(SignatureNode whole, SignatureNode wanted, Set<SignatureNode> seen) {
    for (String link : Set.of("target", "element")) {
      if (whole.has(link) && leadsTo(whole.item(link), wanted, seen)) {
        return true;
      }
    }
    return whole.children("field").stream().anyMatch(field -> leadsTo(field.type(), wanted, seen));
  }

  private static boolean leadsTo(
      SignatureNode type, SignatureNode wanted, Set<SignatureNode> seen) {
    return type == wanted || (seen.add(type) && holds(type, wanted, seen));
  }
}
