package dev.cordon.entry.c;

import dev.cordon.entry.plan.CompositeValue;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;
import java.util.List;
import java.util.Map;

/** Gives values to one slot, or to several that belong together. */
interface SlotInitialiser extends CompositeValue {
  /** The slot that the step is named after. */
  ArgumentSlot slot();

  /** The statements that fill the slots. They decode to the literal of each. */
  ValuePlan<Map<ArgumentSlot, String>> plan();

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
    public ValuePlan<Map<ArgumentSlot, String>> plan() {
      if (!slot.isBitField()) {
        return slot.receives(CFactory.fill(slot.type(), slot.place(), "depth"));
      }
      long width = slot.item().number("width");
      String store =
          "__cordon_argument_store_bits(place, %s, %s, ".formatted(slot.item().text("bit"), width);
      return slot.receives(new CIntegerFactory(slot.type()).value(width).between(store, ");\n"));
    }
  }

  /** A pointer that stays null, because what it points to cannot be made and may not be needed. */
  record Null(ArgumentSlot slot) implements SlotInitialiser {
    @Override
    public Map<String, String> assumptions() {
      return Map.of(slot.selector(), "is null");
    }

    @Override
    public ValuePlan<Map<ArgumentSlot, String>> plan() {
      String cut = CFactory.cut("an argument whose " + slot.role() + " is not null");
      return slot.receives(new ValuePlan.Constant<>(cut, "NULL"));
    }
  }

  /** A buffer of characters for the function to write to, whose size is not stated. */
  record OutputBuffer(ArgumentSlot slot) implements SlotInitialiser {
    @Override
    public Map<String, String> assumptions() {
      return Map.of(slot.selector(), UnsizedBufferFactory.ASSUMPTION);
    }

    @Override
    public ValuePlan<Map<ArgumentSlot, String>> plan() {
      return slot.receives(new UnsizedBufferFactory(slot.type()).statements(slot.place()));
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
    public ValuePlan<Map<ArgumentSlot, String>> plan() {
      return slot.receives(elements(slot, new ValuePlan.Constant<>(Long.toString(count), count)));
    }

    /** Allocates so many elements, and fills them. */
    static ValuePlan<String> elements(ArgumentSlot pointer, ValuePlan<Long> count) {
      String start = "*(char **)(" + pointer.place() + ")";
      return CArrayFactory.elements(
          pointer.target(), start, count, (number, fill) -> allocate(pointer, start, number, fill));
    }

    /** A proof takes a block of any bytes in place of the loop, if the elements are numbers. */
    private static String allocate(ArgumentSlot pointer, String start, String count, String fill) {
      SignatureNode element = pointer.target();
      String allocation =
          "__cordon_argument_allocate(" + count + " * " + element.text("size") + " + padding)";
      String oneByOne =
          CFactory.store(pointer.type(), pointer.place(), allocation) + CFactory.loop(count, fill);
      if (!element.is("integer") && !element.is("float")) {
        return oneByOne;
      }
      String any = "__cordon_argument_any(" + count + ", 8 * " + element.text("size") + ")";
      return CFactory.store(pointer.type(), pointer.place(), any)
          + ("if (!" + start + ") {\n" + oneByOne.indent(4) + "}\n");
    }
  }
}
