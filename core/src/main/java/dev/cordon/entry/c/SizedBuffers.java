package dev.cordon.entry.c;

import dev.cordon.entry.plan.DrawFunction;
import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.LengthLimits;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Pointers with their length: each gets a block of exactly that many elements.
 *
 * @param lesser further counts, such as how much of a capacity is used
 * @param hasUnknownUnit whether the length of a {@code void *} may count something other than bytes
 */
record SizedBuffers(
    List<ArgumentSlot> pointers,
    ArgumentSlot length,
    List<ArgumentSlot> lesser,
    boolean hasUnknownUnit,
    FactoryRegistry factories)
    implements SlotInitialiser {

  @Override
  public ArgumentSlot slot() {
    return pointers.getFirst();
  }

  /**
   * The outputs that only share the length of an input, as in {@code encode(in, out, length)}. A
   * client may know that they need more.
   */
  List<ArgumentSlot> guessed() {
    boolean measuresInput =
        factories.isForClient()
            && holdsBytes()
            && !CNamingConventions.isCapacity(length)
            && !length.item().name().endsWith("size")
            && pointers.stream()
                .anyMatch(each -> isConstant(each) && !CNamingConventions.isConstantText(each));
    return pointers.stream()
        .filter(each -> measuresInput && !isConstant(each) && !each.item().has("counter"))
        .toList();
  }

  private static boolean isConstant(ArgumentSlot pointer) {
    return pointer.target().has("const");
  }

  private boolean holdsBytes() {
    return pointers.stream().allMatch(pointer -> CTypes.isByte(pointer.target()));
  }

  @Override
  public List<Part> parts() {
    return pointers.stream()
        .filter(pointer -> !CTypes.isByte(pointer.target()))
        .map(ArgumentSlot::elements)
        .toList();
  }

  @Override
  public boolean branches() {
    return !holdsBytes();
  }

  @Override
  public Map<String, String> assumptions() {
    String count = (length.isPointer() ? "*" : "") + length.item().name();
    Map<String, String> claims = new HashMap<>();
    for (ArgumentSlot pointer : pointers) {
      String unit = CTypes.isByte(pointer.target()) ? " bytes" : " elements";
      claims.put(
          pointer.selector(), "points to exactly " + count + unit + " of its own on the heap");
    }
    lesser.forEach(slot -> claims.put(slot.selector(), "lies between 0 and " + count));
    return claims;
  }

  @Override
  public ValuePlan<Map<ArgumentSlot, String>> plan() {
    long most = CIntegerFactory.greatest(lengthType(), lengthType().number("bits"));
    if (length.item().has("high")) {
      most = length.item().integer("high").min(BigInteger.valueOf(most)).longValue();
    }
    String limit = "__cordon_argument_limit(" + most + "LL, " + usualLength(most) + ", depth)";
    ValuePlan.Bytes stream = new ValuePlan.Bytes(DrawFunction.BYTES, limit);
    boolean isGuess = hasUnknownUnit && factories.isForClient();
    ValuePlan<Long> chosen =
        holdsBytes()
            ? stream
                .between("struct cordon_block block = ", ";\n")
                .then(
                    stream.length("block.length").between("int64_t length = ", ";\n"),
                    (_, size) -> size)
            : new ValuePlan.Scalar(DrawFunction.CONCRETE, List.of("0", limit))
                .between("int64_t length = ", ";\n");
    ValuePlan<Long> count = new ValuePlan.Variable<>("length", chosen);
    List<ValuePlan<Map<ArgumentSlot, String>>> stores = new ArrayList<>();
    for (ArgumentSlot pointer : pointers) {
      ValuePlan<String> bytes =
          holdsBytes() && pointer.equals(slot())
              ? new ValuePlan.Variable<>("block.data", stream)
              : new ValuePlan.Buffer(count);
      boolean isPadded = !isGuess && guessed().contains(pointer);
      stores.add(
          pointer.receives(
              CTypes.isByte(pointer.target())
                  ? CFactory.store(
                          pointer.type(), pointer.place(), bytes.between("padded(", ", length)"))
                      .between(
                          isPadded ? "padding = generous;\n" : "", isPadded ? "padding = 0;\n" : "")
                      .then(new ValuePlan.Variable<>("", chosen), CLiterals::block)
                  : Counted.elements(pointer, count)));
    }
    stores.add(length.receives(storeLength(count).between(lowerBound(), "")));
    lesser.forEach(slot -> stores.add(slot.receives(storeLesser(slot, chosen))));
    return chosen
        .then(ValuePlan.all(stores), (_, literals) -> ArgumentSlot.merged(literals))
        .within(code -> "{\n" + code.indent(4) + "}\n")
        .between(isGuess ? "padding = generous;\n" : "", isGuess ? "padding = 0;\n" : "");
  }

  private String lowerBound() {
    return length.item().has("low")
        ? "__cordon_assume(length >= " + length.item().text("low") + "LL);\n"
        : "";
  }

  private SignatureNode lengthType() {
    return length.isPointer() ? length.target() : length.type();
  }

  private ValuePlan<String> storeLength(ValuePlan<Long> count) {
    if (!length.isPointer()) {
      return CFactory.store(length.type(), length.place(), count).map(Object::toString);
    }
    String cell = "__cordon_argument_allocate(" + lengthType().text("size") + ")";
    return CFactory.store(lengthType(), "*(char **)(" + length.place() + ")", count)
        .between(CFactory.store(length.type(), length.place(), cell), "")
        .map(size -> "&" + CLiterals.cast(CTypes.name(lengthType())) + "{" + size + "}");
  }

  private static ValuePlan<String> storeLesser(ArgumentSlot slot, ValuePlan<Long> length) {
    long greatest = CIntegerFactory.greatest(slot.type(), slot.type().number("bits"));
    ValuePlan<Long> choice =
        new ValuePlan.Scalar(DrawFunction.UP_TO, List.of("length", greatest + "LL"));
    return new ValuePlan.Sequence<>(
        List.of(CFactory.store(slot.type(), slot.place(), choice)),
        values -> Long.toString(Math.min(values.of(choice), values.of(length))));
  }

  private long usualLength(long most) {
    if (holdsBytes()) {
      return LengthLimits.BYTES;
    }
    return parts().stream().anyMatch(part -> factories.branches(part.type()))
        ? LengthLimits.BRANCHING
        : LengthLimits.flat(most);
  }
}
