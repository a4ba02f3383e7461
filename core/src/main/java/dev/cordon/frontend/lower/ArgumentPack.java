package dev.cordon.frontend.lower;

import dev.cordon.frontend.abi.ArgumentAllocator;
import dev.cordon.frontend.abi.ArgumentAllocator.Usage;
import dev.cordon.frontend.abi.Bank;
import dev.cordon.frontend.abi.PassedType;
import dev.cordon.frontend.abi.Piece;
import dev.cordon.ir.Conversion;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Type;
import dev.cordon.target.TargetMachine;
import java.util.List;

/**
 * Arguments in memory, each in the place that stands for its register or its part of the stack. The
 * general registers come first, then the vector registers, then the stack. On x86-64 a header
 * precedes them, which {@code va_start} copies into the list that {@code runtime/libc/stdarg.c}
 * describes.
 *
 * @param from the registers and the stack that come before the pack
 * @param to where it ends
 */
record ArgumentPack(BodyBuilder code, Usage from, Usage to) {
  static final int HEADER_SIZE = 16;

  /** Where the header has the offsets of the next register, and of the last that was passed. */
  static final int NEXT_FIELD = 0;

  static final int END_FIELD = 2;

  private static final int ROOM_FIELD = 4;

  /** The stack keeps its alignment in the pack, up to this. */
  private static final int STACK_ALIGNMENT = 64;

  long size() {
    return stackAt(to.stack());
  }

  long offsetOf(Piece piece) {
    return switch (piece.bank()) {
      case GENERAL -> generalAt(piece.position());
      case VECTOR -> vectorAt(piece.position());
      default -> stackAt(piece.position());
    };
  }

  /** Puts a scalar, or the aggregate at an address, into its pieces. */
  void write(Operand pack, List<Piece> pieces, PassedType type, Operand value) {
    if (type.scalar() != null) {
      Piece first = pieces.getFirst();
      Operand bits = type.isInteger() ? widened(type, value, first.bank()) : value;
      code.store(code.advance(pack, offsetOf(first)), bits);
      return;
    }
    for (Piece piece : pieces) {
      Operand source = code.advance(value, piece.offset());
      Operand target = code.advance(pack, offsetOf(piece));
      code.emit(new Instruction.Copy(code.at(), target, source, code.size(piece.size())));
    }
  }

  /** What a variadic function receives, if its named parameters take so much of what is passed. */
  Operand variablePart(Operand pack, Usage named, Usage passed) {
    if (!hasRegisters()) {
      return code.advance(pack, stackAt(named.stack()));
    }
    Usage end = named.max(passed);
    long registers =
        field(NEXT_FIELD, named.general(), named.vector())
            | field(END_FIELD, end.general(), end.vector())
            | field(
                ROOM_FIELD,
                ArgumentAllocator.GENERAL_REGISTERS,
                ArgumentAllocator.VECTOR_REGISTERS);
    long stack = stackAt(named.stack()) | stackAt(end.stack()) << Integer.SIZE;
    code.store(pack, BodyBuilder.constant(Type.LONG, registers));
    code.store(code.advance(pack, Long.BYTES), BodyBuilder.constant(Type.LONG, stack));
    return pack;
  }

  /**
   * GCC extends a narrow integer to 32 bits by its sign. Writing those clears the rest of a
   * register, but a constant is pushed with its sign.
   */
  private Operand widened(PassedType type, Operand value, Bank bank) {
    Conversion extension = type.isSigned() ? Conversion.SIGNED : Conversion.UNSIGNED;
    int bits = (int) Math.max(type.size() * Byte.SIZE, Integer.SIZE);
    Operand whole =
        value.type().bits() == bits ? value : code.convert(extension, value, Type.integer(bits));
    boolean isPushed = bank == Bank.MEMORY && whole instanceof Operand.Constant;
    return bits >= word() * Byte.SIZE
        ? whole
        : code.convert(isPushed ? Conversion.SIGNED : Conversion.UNSIGNED, whole, code.sizeType());
  }

  /** A field of the header: a byte for the general registers, and one for the vector registers. */
  private long field(int offset, int general, int vector) {
    return (generalAt(general) | vectorAt(vector) << Byte.SIZE) << (offset * Byte.SIZE);
  }

  private long generalAt(long register) {
    return (hasRegisters() ? HEADER_SIZE : 0) + (register - from.general()) * word();
  }

  private long vectorAt(long register) {
    return generalAt(to.general()) + (register - from.vector()) * Bank.WIDE_REGISTER;
  }

  private long stackAt(long position) {
    long start = vectorAt(to.vector());
    if (hasRegisters() && to.stack() > from.stack()) {
      start += Math.floorMod(from.stack() - start, STACK_ALIGNMENT);
    }
    return start + position - from.stack();
  }

  private boolean hasRegisters() {
    return code.target().abi() == TargetMachine.Abi.X86_64;
  }

  private int word() {
    return code.pointerType().bytes();
  }
}
