package dev.cordon.entry.plan;

import dev.cordon.entry.types.SignatureNode;
import java.util.List;
import java.util.Map;

/** Something that is made of values: a value of a type, or the arguments of a call. */
public interface CompositeValue {
  /**
   * A value inside another.
   *
   * @param role what it is called when it is an obstacle, such as {@code component Next}
   * @param selector what follows the name of the whole to name it, such as {@code .Next}
   */
  record Part(String role, String selector, SignatureNode type) {}

  default List<Part> parts() {
    return List.of();
  }

  /**
   * Types that are no part of the value but are needed to make it, such as the parameter types of
   * constructors.
   */
  default List<SignatureNode> ingredients() {
    return List.of();
  }

  /**
   * What the driver assumes, by the selector of the part concerned. Each text completes a sentence
   * that starts with the name of that part, such as "is null".
   */
  default Map<String, String> assumptions() {
    return Map.of();
  }
}
