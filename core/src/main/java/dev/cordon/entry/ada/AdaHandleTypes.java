package dev.cordon.entry.ada;

import dev.cordon.entry.types.SignatureNode;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells the types whose values a client gets from their package, and keeps between calls. */
final class AdaHandleTypes {
  private AdaHandleTypes() {}

  /**
   * The type of the object that a parameter is or designates, if that may be a handle. Where a
   * client can have such objects only through an access type, it is that access type.
   */
  static Optional<SignatureNode> objectOf(SignatureNode type) {
    SignatureNode object = type.is("access") && !type.has("mark") ? type.item("target") : type;
    boolean isReturned =
        object.children("operation").stream()
            .anyMatch(each -> each.item("subprogram").has("result"));
    return Stream.concat(
            object.children("handle").stream()
                .map(SignatureNode::type)
                .filter(_ -> object.has("indefinite") && !isReturned),
            Stream.of(object))
        .filter(AdaHandleTypes::isHandle)
        .findFirst();
  }

  /** What follows the name of a handle to give the object that a parameter of this type wants. */
  static String selector(SignatureNode handle, SignatureNode parameter) {
    return handle.is("access") && !handle.text("base").equals(parameter.text("base")) ? ".all" : "";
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
        || (type.has("predefined") && !type.has("own_extension"))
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
