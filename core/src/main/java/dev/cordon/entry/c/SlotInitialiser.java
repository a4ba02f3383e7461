package dev.cordon.entry.c;

import dev.cordon.entry.plan.CompositeValue;
import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.types.SignatureNode;
import java.util.List;
import java.util.Map;

/** Gives values to one slot, or to several that belong together. */
interface SlotInitialiser extends CompositeValue {
  /** The slot that the step is named after. */
  ArgumentSlot slot();

  String statements();

  /** Adds the literal of each slot. */
  void decode(PlanDecoder input, Map<ArgumentSlot, String> literals);

  default boolean branches() {
    return false;
  }

  /** Any value of the slot's type. */
  record Plain(ArgumentSlot slot) implements SlotInitialiser {
    @Override
    public List<Part> parts() {
      return List.of(slot.part());
    }

    @Override
    public String statements() {
      if (!slot.isBitField()) {
        return CFactory.fill(slot.type(), slot.place(), "depth");
      }
      long width = slot.item().number("width");
      return "__cordon_argument_store_bits(place, %s, %s, %s);\n"
          .formatted(slot.item().text("bit"), width, new CIntegerFactory(slot.type()).value(width));
    }

    @Override
    public void decode(PlanDecoder input, Map<ArgumentSlot, String> literals) {
      literals.put(slot, input.literal(slot.type()));
    }
  }

  /** A pointer to something that cannot be made, and that may not be needed. */
  record Null(ArgumentSlot slot) implements SlotInitialiser {
    @Override
    public Map<String, String> assumptions() {
      return Map.of(slot.selector(), "is null");
    }

    @Override
    public String statements() {
      return CFactory.cut("an argument whose " + slot.role() + " is not null");
    }

    @Override
    public void decode(PlanDecoder input, Map<ArgumentSlot, String> literals) {
      literals.put(slot, "NULL");
    }
  }

  /** Characters to be written, with no size stated. */
  record Room(ArgumentSlot slot) implements SlotInitialiser {
    @Override
    public Map<String, String> assumptions() {
      return Map.of(slot.selector(), UnsizedBufferFactory.ASSUMPTION);
    }

    @Override
    public String statements() {
      return new UnsizedBufferFactory(slot.type()).statements(slot.place());
    }

    @Override
    public void decode(PlanDecoder input, Map<ArgumentSlot, String> literals) {
      literals.put(slot, new UnsizedBufferFactory(slot.type()).literal(input));
    }
  }

  /** A parameter that is declared as an array of so many elements. */
  record Counted(ArgumentSlot slot, long count) implements SlotInitialiser {
    @Override
    public List<Part> parts() {
      return List.of(slot.elements());
    }

    @Override
    public Map<String, String> assumptions() {
      return Map.of(slot.selector(), "points to " + count + " elements of its own on the heap");
    }

    @Override
    public String statements() {
      return elements(slot, Long.toString(count));
    }

    static String elements(ArgumentSlot pointer, String count) {
      SignatureNode element = pointer.target();
      String allocation =
          "__cordon_argument_allocate(" + count + " * " + element.text("size") + " + padding)";
      String start = "*(char **)(" + pointer.place() + ")";
      String oneByOne =
          CFactory.store(pointer.type(), pointer.place(), allocation)
              + CFactory.fillEach(element, start, count, "depth + 1");
      if (!element.is("integer") && !element.is("float")) {
        return oneByOne;
      }
      String any = "__cordon_argument_any(" + count + ", 8 * " + element.text("size") + ")";
      return CFactory.store(pointer.type(), pointer.place(), any)
          + ("if (!" + start + ") {\n" + oneByOne.indent(4) + "}\n");
    }

    @Override
    public void decode(PlanDecoder input, Map<ArgumentSlot, String> literals) {
      literals.put(slot, CArrayFactory.elements(slot.target(), count, input));
    }
  }
}
