package dev.cordon.entry.c;

import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.LengthLimits;
import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.input.ByteString;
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
  public String statements() {
    SignatureNode lengthType = length.isPointer() ? length.target() : length.type();
    long most = CIntegerFactory.greatest(lengthType, lengthType.number("bits"));
    String limit = "__cordon_argument_limit(" + most + "LL, " + usualLength(most) + ", depth)";
    StringBuilder code = new StringBuilder();
    List<ArgumentSlot> rest = pointers;
    if (holdsBytes()) {
      ArgumentSlot first = pointers.getFirst();
      code.append("struct cordon_block block = __cordon_argument_bytes(" + limit + ");\n")
          .append("int64_t length = block.length;\n")
          .append(CFactory.store(first.type(), first.place(), "padded(block.data, length)"));
      rest = pointers.subList(1, pointers.size());
    } else {
      code.append("int64_t length = __cordon_argument_concrete(0, " + limit + ");\n");
    }
    for (ArgumentSlot pointer : rest) {
      code.append(
          CTypes.isByte(pointer.target())
              ? CFactory.store(
                  pointer.type(),
                  pointer.place(),
                  "padded(__cordon_argument_buffer(length), length)")
              : Counted.elements(pointer, "length"));
    }
    String place = length.place();
    if (length.isPointer()) {
      String cell = "__cordon_argument_allocate(" + lengthType.text("size") + ")";
      code.append(CFactory.store(length.type(), place, cell));
      place = "*(char **)(" + place + ")";
    }
    code.append(CFactory.store(lengthType, place, "length"));
    for (ArgumentSlot slot : lesser) {
      long greatest = CIntegerFactory.greatest(slot.type(), slot.type().number("bits"));
      code.append(
          CFactory.store(
              slot.type(), slot.place(), "__cordon_argument_up_to(length, " + greatest + "LL)"));
    }
    return "{\n" + code.toString().indent(4) + "}\n";
  }

  private long usualLength(long most) {
    if (holdsBytes()) {
      return LengthLimits.BYTES;
    }
    return parts().stream().anyMatch(part -> factories.branches(part.type()))
        ? LengthLimits.BRANCHING
        : LengthLimits.flat(most);
  }

  @Override
  public void decode(PlanDecoder input, Map<ArgumentSlot, String> literals) {
    List<ArgumentSlot> rest = pointers;
    long count;
    if (holdsBytes()) {
      String bytes = input.bytes();
      literals.put(pointers.getFirst(), ByteString.literal(bytes));
      rest = pointers.subList(1, pointers.size());
      count = bytes.length();
    } else {
      count = input.choice();
    }
    for (ArgumentSlot pointer : rest) {
      literals.put(
          pointer,
          CTypes.isByte(pointer.target())
              ? ByteString.literal(input.stream(count))
              : CArrayFactory.elements(pointer.target(), count, input));
    }
    literals.put(length, length.isPointer() ? "&{" + count + "}" : Long.toString(count));
    lesser.forEach(slot -> literals.put(slot, Long.toString(Math.min(input.choice(), count))));
  }
}
