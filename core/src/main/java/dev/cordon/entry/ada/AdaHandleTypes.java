package dev.cordon.entry.ada;

import dev.cordon.entry.types.SignatureNode;
import java.util.Optional;

/** Tells the types whose values a client gets from their package, and keeps between calls. */
final class AdaHandleTypes {
  private AdaHandleTypes() {}

  /** The type of the object that a parameter is or designates, if that may be a handle. */
  static Optional<SignatureNode> objectOf(SignatureNode type) {
    SignatureNode object = type.is("access") && !type.has("mark") ? type.item("target") : type;
    return Optional.of(object).filter(AdaHandleTypes::isHandle);
  }

  /** An abstract type and its class have the same objects. */
  static String keyOf(SignatureNode type) {
    return type.is("class")
        ? type.text("mark").replaceFirst("'Class$", "") + "'Class"
        : type.text("base");
  }

  private static boolean isHandle(SignatureNode type) {
    if (!type.has("mark")
        || type.has("task")
        || type.has("predefined")
        || type.has("predicate")
        || type.text("unit").matches("(?i)(Ada|System|Interfaces|GNAT)(\\..*)?")
        || type.children("discriminant").stream().anyMatch(each -> each.has("value"))) {
      return false;
    }
    return type.is("private")
        || type.is("class")
        || (type.is("access")
            && !type.children("operation").isEmpty()
            && (type.item("target").has("indefinite") || !type.item("target").has("mark")));
  }
}
