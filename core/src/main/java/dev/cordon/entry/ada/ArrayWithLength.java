package dev.cordon.entry.ada;

import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.List;

/**
 * An unconstrained array and the length parameter after it, in a binding to C. C does not see the
 * bounds, so the length must not exceed them.
 */
record ArrayWithLength(SignatureNode array, SignatureNode length) {
  static List<ArrayWithLength> of(SignatureNode subprogram) {
    List<SignatureNode> parameters = subprogram.children("parameter");
    List<ArrayWithLength> counted = new ArrayList<>();
    for (int at = 1; AddressWithLength.isThinBinding(subprogram) && at < parameters.size(); at++) {
      SignatureNode length = parameters.get(at);
      if (AddressWithLength.isLength(length)) {
        parameters.subList(0, at).reversed().stream()
            .takeWhile(each -> each.type().is("array") && !each.type().has("constrained"))
            .forEach(array -> counted.add(new ArrayWithLength(array, length)));
      }
    }
    return counted;
  }

  String assumption() {
    return "has at least " + length.name() + " elements, and that number is not negative";
  }

  String condition() {
    return AdaSyntax.assume(
        "%s'Pos (%s) in 0 .. %s'Length"
            .formatted(SubtypeMarks.of(length.type()), length.name(), array.name()));
  }
}
