package dev.cordon.entry.ada;

import dev.cordon.entry.driver.Item;
import java.util.ArrayList;
import java.util.List;

/** An unconstrained array and the length after it, which is all that C learns of its bounds. */
record CountedArray(Item array, Item length) {
  static List<CountedArray> of(Item subprogram) {
    List<Item> parameters = subprogram.children("parameter");
    List<CountedArray> counted = new ArrayList<>();
    for (int at = 1; RawBuffer.isThinBinding(subprogram) && at < parameters.size(); at++) {
      Item length = parameters.get(at);
      if (RawBuffer.isLength(length)) {
        parameters.subList(0, at).reversed().stream()
            .takeWhile(each -> each.type().is("array") && !each.type().has("constrained"))
            .forEach(array -> counted.add(new CountedArray(array, length)));
      }
    }
    return counted;
  }

  String assumption() {
    return "has at least " + length.name() + " elements, and that number is not negative";
  }

  String condition() {
    return Code.assume(
        "%s'Pos (%s) in 0 .. %s'Length"
            .formatted(Marks.of(length.type()), length.name(), array.name()));
  }
}
