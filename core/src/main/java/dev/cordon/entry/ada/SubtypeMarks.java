package dev.cordon.entry.ada;

import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Writes the names of types. */
final class SubtypeMarks {
  private static final Pattern BRACKETS =
      Pattern.compile("\\[\"([89a-f]\\p{XDigit}|\\p{XDigit}{4})\"]");

  private SubtypeMarks() {}

  /** The nearest named subtype, in a form that nothing can hide. */
  static String of(SignatureNode type) {
    if (!type.has("mark")) {
      throw new NoDriverException("its type has no name that a client can see");
    }
    return "Standard." + type.text("mark");
  }

  /** The type as a declaration of a parameter or an object gives it. */
  static String indication(SignatureNode type) {
    return written(type, SubtypeMarks::of, SubtypeMarks::indication);
  }

  /** The type of an object that can be passed for it, since an abstract type has no objects. */
  static String ofObject(SignatureNode type) {
    return indication(type) + (isAbstract(type) || designatesAbstract(type) ? "'Class" : "");
  }

  static boolean designatesAbstract(SignatureNode type) {
    return type.is("access") && !type.has("mark") && isAbstract(type.item("target"));
  }

  private static boolean isAbstract(SignatureNode type) {
    return type.has("abstract") && !isClassWide(type);
  }

  static boolean isClassWide(SignatureNode type) {
    return type.text("mark").endsWith("'Class");
  }

  /** The type as a person would name it. */
  static String simple(SignatureNode type) {
    return written(type, named -> lastName(named.text("mark")), SubtypeMarks::simple);
  }

  /** The compiler gives letters beyond ASCII in brackets, which it reads under any encoding. */
  static String readable(String text) {
    return BRACKETS
        .matcher(text)
        .replaceAll(letter -> Character.toString(Integer.parseInt(letter.group(1), 16)));
  }

  static String lastName(String expandedName) {
    return expandedName.substring(expandedName.lastIndexOf('.') + 1);
  }

  private static String written(
      SignatureNode type,
      Function<SignatureNode, String> named,
      Function<SignatureNode, String> inner) {
    String exclusion = type.has("not_null") && !type.has("exact") ? "not null " : "";
    if (!type.has("mark") && type.is("access")) {
      String constant = type.has("constant") ? "constant " : "";
      return exclusion + "access " + constant + inner.apply(type.item("target"));
    }
    if (!type.has("mark") && type.is("callback")) {
      return exclusion + "access " + subprogramKind(type) + profile(type, inner);
    }
    return exclusion + named.apply(type);
  }

  static String subprogramKind(SignatureNode profile) {
    return profile.has("result") ? "function" : "procedure";
  }

  /** The parameters and the result, each with a leading blank. */
  static String profile(SignatureNode subprogram, Function<SignatureNode, String> types) {
    List<String> parameters = new ArrayList<>();
    for (SignatureNode parameter : subprogram.children("parameter")) {
      String mode = parameter.text("mode");
      parameters.add(
          parameter.name()
              + (parameter.has("aliased") ? " : aliased " : " : ")
              + (mode.equals("in") ? "" : mode + " ")
              + types.apply(parameter.type()));
    }
    return (parameters.isEmpty() ? "" : " (" + String.join("; ", parameters) + ")")
        + (subprogram.has("result") ? " return " + types.apply(subprogram.item("result")) : "");
  }
}
