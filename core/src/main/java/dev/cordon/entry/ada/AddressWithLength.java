package dev.cordon.entry.ada;

import dev.cordon.entry.plan.DrawFunction;
import dev.cordon.entry.plan.LengthLimits;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.IdentifierWords;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.Collectors;

/**
 * Pointers beside their length, as in a binding to C. An address is such a pointer anywhere; an
 * access to an integer and a {@code chars_ptr} are so only in an imported subprogram.
 */
record AddressWithLength(List<SignatureNode> pointers, SignatureNode length) {
  /** A length goes with the pointers before it, or else with those after it. */
  static List<AddressWithLength> of(SignatureNode subprogram) {
    List<SignatureNode> parameters = subprogram.children("parameter");
    List<AddressWithLength> buffers = new ArrayList<>();
    List<SignatureNode> taken = new ArrayList<>();
    for (boolean looksBack : List.of(true, false)) {
      for (int at = 0; at < parameters.size(); at++) {
        SignatureNode length = parameters.get(at);
        List<SignatureNode> beside =
            looksBack
                ? parameters.subList(0, at).reversed()
                : parameters.subList(at + 1, parameters.size());
        List<SignatureNode> run =
            beside.stream()
                .takeWhile(each -> isPointer(each, subprogram) && !taken.contains(each))
                .toList();
        if (isLength(length) && !taken.contains(length) && !run.isEmpty()) {
          buffers.add(new AddressWithLength(looksBack ? run.reversed() : run, length));
          taken.addAll(buffers.getLast().parameters());
        }
      }
    }
    return buffers;
  }

  static boolean isLength(SignatureNode parameter) {
    return isInteger(parameter.type())
        && DiscreteRange.of(parameter.type()).isPresent()
        && IdentifierWords.saysLength(parameter)
        && !parameter.text("mode").equals("out");
  }

  /**
   * Whether the subprogram is imported and has no precondition, so that only the conventions of C
   * relate its parameters.
   */
  static boolean isThinBinding(SignatureNode subprogram) {
    return subprogram.has("imported") && subprogram.children("precondition").isEmpty();
  }

  private static boolean isPointer(SignatureNode parameter, SignatureNode subprogram) {
    SignatureNode type = parameter.type();
    if (type.is("address")) {
      return !parameter.text("mode").equals("out");
    }
    boolean isToElements =
        type.is("access")
            && isInteger(type.item("target"))
            && !IdentifierWords.saysLength(parameter);
    return isThinBinding(subprogram)
        && parameter.text("mode").equals("in")
        && (isToElements || CharsPtrFactory.serves(type));
  }

  private static boolean isInteger(SignatureNode type) {
    return type.is("discrete") && type.children("literal").isEmpty();
  }

  private static int elementBytes(SignatureNode pointer) {
    if (!pointer.type().is("access")) {
      return 1;
    }
    DiscreteRange base = DiscreteRange.ofBase(pointer.type().item("target"));
    int bytes = Math.ceilDiv(base.high().subtract(base.low()).bitLength(), Byte.SIZE);
    return Math.max(1, Integer.highestOneBit(2 * bytes - 1));
  }

  List<SignatureNode> parameters() {
    List<SignatureNode> all = new ArrayList<>(pointers);
    all.add(length);
    return all;
  }

  Map<String, String> assumptions() {
    return pointers.stream()
        .collect(
            Collectors.toMap(
                SignatureNode::name,
                pointer ->
                    "is the address of exactly %s %s of its own on the heap"
                        .formatted(
                            length.name(), elementBytes(pointer) == 1 ? "bytes" : "elements")));
  }

  /**
   * If the first pointer leads to bytes, they are one stream, and its length is the length
   * parameter's value. Every other block is filled to that length.
   */
  ValuePlan<SequencedMap<String, String>> declare() {
    String block = "Cordon_Block_" + length.name();
    String limit =
        "Cordon.Limit (%s, %s, 0)"
            .formatted(lengths().intersection(DiscreteRange.SIGNED).high(), LengthLimits.BYTES);
    ValuePlan.Bytes stream = new ValuePlan.Bytes(DrawFunction.BYTES, limit);
    ValuePlan<Long> count =
        startsWithStream()
            ? stream.map(bytes -> (long) bytes.length())
            : ValuePlan.signed("0", limit).between("(", ", System.Null_Address)");
    List<ValuePlan<String>> blocks = new ArrayList<>();
    for (SignatureNode pointer : pointers) {
      int each = elementBytes(pointer);
      ValuePlan<Long> size =
          new ValuePlan.Variable<>(block + ".Length * " + each, count).map(number -> number * each);
      ValuePlan<String> bytes =
          isStream(pointer)
              ? new ValuePlan.Variable<>(block + ".Data", stream)
              : new ValuePlan.Buffer(size);
      String type = SubtypeMarks.indication(pointer.type());
      blocks.add(bytes.within(address -> AdaSyntax.pointer(pointer.name(), type, address)));
    }
    String declaration =
        "%1$s : %2$s'Base := %2$s'Val (%3$s.Length);\n"
            .formatted(length.name(), SubtypeMarks.of(length.type()), block);
    return count
        .between(block + " : constant Cordon.Block := ", ";\n")
        .then(ValuePlan.all(blocks).between("", declaration), this::literals);
  }

  /** The statement that must run once the variables are declared. */
  String condition() {
    String least = DiscreteFactory.valueAt(length.type(), lengths().low().toString());
    String greatest = DiscreteFactory.valueAt(length.type(), lengths().high().toString());
    return AdaSyntax.assume(
        "%1$s in %2$s and then %1$s in %3$s .. %4$s"
            .formatted(length.name(), SubtypeMarks.of(length.type()), least, greatest));
  }

  private SequencedMap<String, String> literals(long count, List<String> blocks) {
    SequencedMap<String, String> literals = new LinkedHashMap<>();
    for (int i = 0; i < pointers.size(); i++) {
      long size = count * elementBytes(pointers.get(i));
      String filled = blocks.get(i) + "\0".repeat((int) size - blocks.get(i).length());
      literals.put(
          pointers.get(i).name(), "String'(" + ArrayAggregates.string(filled) + ")'Address");
    }
    literals.put(length.name(), Long.toString(count));
    return literals;
  }

  private boolean startsWithStream() {
    return elementBytes(pointers.getFirst()) == 1;
  }

  private boolean isStream(SignatureNode pointer) {
    return startsWithStream() && pointer.equals(pointers.getFirst());
  }

  private DiscreteRange lengths() {
    return DiscreteRange.of(length.type()).orElseThrow();
  }
}
