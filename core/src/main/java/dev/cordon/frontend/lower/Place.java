package dev.cordon.frontend.lower;

import dev.cordon.ir.AccessAttributes;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.target.TargetMachine;
import org.jspecify.annotations.Nullable;

/** Where a value is kept. */
sealed interface Place {
  record InRegister(Register register) implements Place {}

  /** A complex number. */
  record InPair(Register real, Register imaginary) implements Place {}

  /** The order of a scalar's bytes, and of the bits that fields take in a byte. */
  enum Order {
    NATIVE,
    REVERSED;

    boolean isBigEndian(TargetMachine target) {
      return target.isBigEndian() == (this == NATIVE);
    }
  }

  /**
   * An array member that bounds a place, at an offset from the same base.
   *
   * @param padding as in {@link dev.cordon.ir.Instruction.Narrow}
   */
  record Member(long offset, long size, String name, long padding) {}

  /**
   * Bits in memory.
   *
   * @param bit from 0 to 7, within the byte at {@code offset}
   * @param bits the width, or -1 where it is not constant
   * @param member bounds that {@code base} does not carry yet
   */
  record InMemory(
      Operand base,
      long offset,
      int bit,
      long bits,
      Order order,
      @Nullable Member member,
      AccessAttributes attributes)
      implements Place {
    static InMemory at(Operand address, long bits) {
      return new InMemory(address, 0, 0, bits, Order.NATIVE, null, AccessAttributes.PLAIN);
    }

    InMemory movedBytes(long distance) {
      return new InMemory(base, offset + distance, bit, bits, order, member, attributes);
    }

    InMemory movedBits(long distance) {
      long position = bit + distance;
      return new InMemory(
          base, offset + (position >> 3), (int) (position & 7), bits, order, member, attributes);
    }

    InMemory resized(long width) {
      return new InMemory(base, offset, bit, width, order, member, attributes);
    }

    InMemory ordered(Order other) {
      return new InMemory(base, offset, bit, bits, other, member, attributes);
    }

    InMemory accessedWith(AccessAttributes other) {
      return new InMemory(base, offset, bit, bits, order, member, other);
    }

    InMemory boundedAs(String name, long padding) {
      return new InMemory(
          base, offset, bit, bits, order, new Member(offset, bits / 8, name, padding), attributes);
    }

    /** The same place, counted from another pointer that carries the bounds. */
    InMemory rebased(Operand pointer, long distance) {
      return new InMemory(pointer, distance, bit, bits, order, null, attributes);
    }

    /** Whether the place is made of whole bytes. */
    boolean isAligned() {
      return bit == 0 && (bits < 0 || bits % 8 == 0);
    }

    /** Whether an access needs no check against the member's bounds. */
    boolean staysInMember() {
      return member == null
          || (bits >= 0
              && offset >= member.offset()
              && offset - member.offset() <= member.size() - (bit + bits + 7) / 8);
    }
  }
}
