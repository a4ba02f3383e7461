package dev.cordon.entry.c;

import dev.cordon.entry.driver.Composition;
import dev.cordon.entry.driver.Decoder;
import dev.cordon.entry.driver.Item;
import java.util.List;
import java.util.Map;

/** Gives values to one slot, or to several that belong together. */
interface Step extends Composition {
  /** The slot that the step is named after. */
  Slot slot();

  String statements();

  /** Adds the literal of each slot. */
  void decode(Decoder input, Map<Slot, String> literals);

  default boolean branches() {
    return false;
  }

  /** Any value of the slot's type. */
  record Plain(Slot slot) implements Step {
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
          .formatted(slot.item().text("bit"), width, new IntegerFactory(slot.type()).value(width));
    }

    @Override
    public void decode(Decoder input, Map<Slot, String> literals) {
      literals.put(slot, input.literal(slot.type()));
    }
  }

  /** A pointer to something that cannot be made, and that may not be needed. */
  record Null(Slot slot) implements Step {
    @Override
    public Map<String, String> assumptions() {
      return Map.of(slot.selector(), "is null");
    }

    @Override
    public String statements() {
      return CFactory.cut("an argument whose " + slot.role() + " is not null");
    }

    @Override
    public void decode(Decoder input, Map<Slot, String> literals) {
      literals.put(slot, "NULL");
    }
  }

  /** Characters to be written, with no size stated. */
  record Room(Slot slot) implements Step {
    @Override
    public Map<String, String> assumptions() {
      return Map.of(slot.selector(), RoomFactory.ASSUMPTION);
    }

    @Override
    public String statements() {
      return new RoomFactory(slot.type()).statements(slot.place());
    }

    @Override
    public void decode(Decoder input, Map<Slot, String> literals) {
      literals.put(slot, new RoomFactory(slot.type()).literal(input));
    }
  }

  /** A parameter that is declared as an array of so many elements. */
  record Counted(Slot slot, long count) implements Step {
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

    static String elements(Slot pointer, String count) {
      Item element = pointer.target();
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
    public void decode(Decoder input, Map<Slot, String> literals) {
      literals.put(slot, ArrayFactory.elements(slot.target(), count, input));
    }
  }
}
