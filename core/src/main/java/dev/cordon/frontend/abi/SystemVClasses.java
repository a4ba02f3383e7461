package dev.cordon.frontend.abi;

import dev.cordon.frontend.tree.Field;
import dev.cordon.frontend.tree.TreeType;
import java.util.List;

/** Classifies a type by its eightbytes, as the System V ABI for x86-64 does in section 3.2.3. */
final class SystemVClasses {
  private static final int EIGHTBYTE_BITS = 64;
  private static final int LARGEST_IN_REGISTERS = 16;
  private static final int X87_BITS = 80;

  private enum Kind {
    NONE,
    INTEGER,
    SSE,
    SSE_UP,
    X87,
    X87_UP,
    MEMORY
  }

  private final Kind[] eightbytes = {Kind.NONE, Kind.NONE};

  private SystemVClasses() {}

  /** The registers that hold a value of this type, in order, or else memory alone. */
  static List<Bank> of(TreeType type) {
    if (type.isComplex() && isX87(type.part())) {
      return List.of(Bank.X87, Bank.X87);
    }
    if (type.size() < 0 || type.size() > LARGEST_IN_REGISTERS) {
      return List.of(Bank.MEMORY);
    }
    SystemVClasses classes = new SystemVClasses();
    classes.add(type, 0);
    return classes.banks();
  }

  private List<Bank> banks() {
    Kind low = eightbytes[0];
    Kind high = eightbytes[1];
    if (low == Kind.X87 && high == Kind.X87_UP) {
      return List.of(Bank.X87);
    }
    if (low.compareTo(Kind.X87) >= 0 || high.compareTo(Kind.X87) >= 0) {
      return List.of(Bank.MEMORY);
    }
    if (high == Kind.NONE || (low == Kind.SSE && high == Kind.SSE_UP)) {
      return low == Kind.NONE ? List.of() : List.of(bankOf(low));
    }
    return List.of(bankOf(low), bankOf(high));
  }

  private static Bank bankOf(Kind kind) {
    return kind == Kind.SSE || kind == Kind.SSE_UP ? Bank.VECTOR : Bank.GENERAL;
  }

  /** Positions are in bits. */
  private void add(TreeType type, long position) {
    if (type.size() <= 0) {
      return;
    }
    if (type.isRecord()) {
      for (Field field : type.fields()) {
        addField(field, position + field.bitPosition());
      }
    } else if (type.isArray() || type.isComplex()) {
      TreeType element = type.isArray() ? type.element() : type.part();
      for (long at = 0; element.size() > 0 && at < type.bits(); at += element.bits()) {
        add(element, position + at);
      }
    } else if (position % type.bits() != 0) {
      mark(Kind.MEMORY, position, 1);
    } else if (type.isScalar() && !type.isReal()) {
      mark(Kind.INTEGER, position, type.bits());
    } else {
      mark(isX87(type) ? Kind.X87 : Kind.SSE, position, 1);
      mark(
          isX87(type) ? Kind.X87_UP : Kind.SSE_UP,
          position + EIGHTBYTE_BITS,
          type.bits() - EIGHTBYTE_BITS);
    }
  }

  private void addField(Field field, long position) {
    if (position % Byte.SIZE != 0 || field.bits() < field.type().bits()) {
      mark(Kind.INTEGER, position, field.bits());
    } else {
      add(field.type(), position);
    }
  }

  private void mark(Kind kind, long position, long bits) {
    for (int index = 0; index < eightbytes.length && bits > 0; index++) {
      long start = (long) index * EIGHTBYTE_BITS;
      if (position < start + EIGHTBYTE_BITS && position + bits > start) {
        eightbytes[index] = merged(eightbytes[index], kind);
      }
    }
  }

  private static Kind merged(Kind one, Kind other) {
    if (one == other || one == Kind.NONE) {
      return other;
    }
    if (one == Kind.MEMORY || other == Kind.MEMORY) {
      return Kind.MEMORY;
    }
    if (one == Kind.INTEGER || other == Kind.INTEGER) {
      return Kind.INTEGER;
    }
    return one.compareTo(Kind.X87) >= 0 || other.compareTo(Kind.X87) >= 0 ? Kind.MEMORY : Kind.SSE;
  }

  private static boolean isX87(TreeType type) {
    return type.isReal() && type.scalar().bits() == X87_BITS;
  }
}
