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

  /** Further types whose values are made on the way, such as the arguments of constructors. */
  default List<SignatureNode> ingredients() {
    return List.of();
  }

  /** What is taken for granted, as the rest of a sentence, by the selector of its subject. */
  default Map<String, String> assumptions() {
    return Map.of();
  }
}
