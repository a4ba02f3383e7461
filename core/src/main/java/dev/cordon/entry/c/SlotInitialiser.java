package dev.cordon.entry.c;

import dev.cordon.entry.plan.CompositeValue;
import dev.cordon.entry.plan.DrawFunction;
import dev.cordon.entry.plan.LengthLimits;
import dev.cordon.entry.plan.Literals;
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
      return slot.receives(
          slot.isBitField()
              ? slot.store(new CIntegerFactory(slot.type()).value(slot.item().number("width")))
              : CFactory.fill(slot.type(), slot.place(), "depth"));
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
      String block = CFactory.store(slot.type(), slot.place(), "backed(0)");
      return slot.receives(new ValuePlan.Constant<>(cut + block, "NULL"));
    }
  }

  /** A {@code void *} that the library only stores, compares or passes back. */
  record Token(ArgumentSlot slot, boolean mayBeNull) implements SlotInitialiser {
    @Override
    public Map<String, String> assumptions() {
      return mayBeNull ? Map.of() : Map.of(slot.selector(), "is not null");
    }

    @Override
    public ValuePlan<Map<ArgumentSlot, String>> plan() {
      ValuePlan<Long> token =
          new ValuePlan.Scalar(DrawFunction.TOKEN, List.of(mayBeNull ? "1" : "0"));
      return slot.receives(
          CFactory.store(slot.type(), slot.place(), token.between("backed(", ")"))
              .map(number -> number == 0 ? "NULL" : "(void *)" + Long.toUnsignedString(number)));
    }
  }

  /** A pointer to an object that the function fills without reading it. */
  record Output(ArgumentSlot slot) implements SlotInitialiser {
    @Override
    public Map<String, String> assumptions() {
      return Map.of(
          slot.selector(), "points to one " + CTypes.name(slot.target()) + " for a result");
    }

    @Override
    public ValuePlan<Map<ArgumentSlot, String>> plan() {
      String object = "__cordon_argument_allocate(" + slot.target().text("size") + " + generous)";
      return slot.receives(
          new ValuePlan.Constant<>(
              CFactory.store(slot.type(), slot.place(), object),
              "&" + CLiterals.cast(CTypes.name(slot.target())) + "{0}"));
    }
  }

  /** An integer in the range that a contract states. */
  record Ranged(ArgumentSlot slot) implements SlotInitialiser {
    @Override
    public ValuePlan<Map<ArgumentSlot, String>> plan() {
      SignatureNode item = slot.item();
      boolean isSigned = item.integer("high").bitLength() < Long.SIZE;
      ValuePlan<Long> number =
          new ValuePlan.Scalar(
              isSigned ? DrawFunction.SIGNED : DrawFunction.UNSIGNED,
              List.of(
                  item.integer("low").longValue() + "ULL",
                  item.integer("high").longValue() + "ULL"));
      return slot.receives(
          slot.store(number)
              .map(value -> isSigned ? value.toString() : Long.toUnsignedString(value)));
    }
  }

  /** A pointer that a contract allows to be null. */
  record OrNull(SlotInitialiser present) implements SlotInitialiser {
    @Override
    public ArgumentSlot slot() {
      return present.slot();
    }

    @Override
    public List<Part> parts() {
      return present.parts();
    }

    @Override
    public boolean branches() {
      return true;
    }

    @Override
    public ValuePlan<Map<ArgumentSlot, String>> plan() {
      return ValuePlan.oneOf(
          List.of(
              present.plan().between("{\n", "}\n"),
              new ValuePlan.Constant<>("", Map.of(slot(), "NULL"))));
    }
  }

  /** Pointers to the start and the end of some bytes. */
  record Span(ArgumentSlot slot, ArgumentSlot end) implements SlotInitialiser {
    /** Stands for the start in the literal of the end. */
    static final String START = "\u0005";

    @Override
    public Map<String, String> assumptions() {
      return Map.of(end.selector(), "points to the end of the bytes at " + slot.selector());
    }

    @Override
    public ValuePlan<Map<ArgumentSlot, String>> plan() {
      String limit = "__cordon_argument_limit(INT64_MAX, " + LengthLimits.BYTES + ", depth)";
      return new ValuePlan.Bytes(DrawFunction.BYTES, limit)
          .between(
              "{\nstruct cordon_block block = ",
              ";\n"
                  + CFactory.store(slot.type(), slot.place(), "block.data")
                  + CFactory.store(end.type(), end.place(), "(char *)block.data + block.length")
                  + "}\n")
          .map(
              bytes ->
                  Map.of(
                      slot,
                      CLiterals.block(bytes, bytes.length()),
                      end,
                      Literals.onlyInCode(START)
                          + Literals.onlyInBrief(slot.selector())
                          + " + "
                          + bytes.length()));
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
              pointer.target(),
              start,
              count,
              (number, fill) -> allocate(pointer, start, number, fill))
          .then(
              count.within(_ -> ""),
              (elements, length) -> array(pointer.target(), length, elements));
    }

    private static String array(SignatureNode element, long length, String initialiser) {
      String cast = CLiterals.cast(CTypes.name(element) + "[" + length + "]");
      return initialiser.startsWith("{")
          ? cast + initialiser
          : cast + Literals.onlyInCode("{") + initialiser + Literals.onlyInCode("}");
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
