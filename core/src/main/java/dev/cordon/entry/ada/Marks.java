package dev.cordon.entry.ada;

import dev.cordon.entry.driver.Item;
import dev.cordon.entry.driver.UnusableException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Writes the names of types. */
final class Marks {
  private static final Pattern BRACKETS =
      Pattern.compile("\\[\"([89a-f]\\p{XDigit}|\\p{XDigit}{4})\"]");

  private Marks() {}

  /** The nearest named subtype, in a form that nothing can hide. */
  static String of(Item type) {
    if (!type.has("mark")) {
      throw new UnusableException("its type has no name that a client can see");
    }
    return "Standard." + type.text("mark");
  }

  /** The type as a declaration of a parameter or an object gives it. */
  static String indication(Item type) {
    return written(type, Marks::of, Marks::indication);
  }

  /** The type of an object that can be passed for it, since an abstract type has no objects. */
  static String ofObject(Item type) {
    return indication(type) + (isAbstract(type) || designatesAbstract(type) ? "'Class" : "");
  }

  static boolean designatesAbstract(Item type) {
    return type.is("access") && !type.has("mark") && isAbstract(type.item("target"));
  }

  private static boolean isAbstract(Item type) {
    return type.has("abstract") && !isClassWide(type);
  }

  static boolean isClassWide(Item type) {
    return type.text("mark").endsWith("'Class");
  }

  /** The type as a person would name it. */
  static String simple(Item type) {
    return written(type, named -> lastName(named.text("mark")), Marks::simple);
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
      Item type, Function<Item, String> named, Function<Item, String> inner) {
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

  static String subprogramKind(Item profile) {
    return profile.has("result") ? "function" : "procedure";
  }

  /** The parameters and the result, each with a leading blank. */
  static String profile(Item subprogram, Function<Item, String> types) {
    List<String> parameters = new ArrayList<>();
    for (Item parameter : subprogram.children("parameter")) {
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
