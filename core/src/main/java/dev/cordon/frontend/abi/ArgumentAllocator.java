package dev.cordon.frontend.abi;

import dev.cordon.target.TargetMachine;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Gives the arguments of a call their registers and their places on the stack, one by one. */
public final class ArgumentAllocator {
  /** How many registers of each bank hold arguments on x86-64. */
  public static final int GENERAL_REGISTERS = 6;

  public static final int VECTOR_REGISTERS = 8;

  /** How many registers, and how many bytes of the stack, some arguments take. */
  public record Usage(int general, int vector, long stack) {
    public static final Usage NONE = new Usage(0, 0, 0);

    /** Enough for these arguments and for the others. */
    public Usage max(Usage other) {
      return new Usage(
          Math.max(general, other.general),
          Math.max(vector, other.vector),
          Math.max(stack, other.stack));
    }
  }

  private final TargetMachine target;
  private final Map<Bank, Integer> used = new EnumMap<>(Bank.class);
  private long stack;

  public ArgumentAllocator(TargetMachine target) {
    this.target = target;
  }

  public Usage usage() {
    return new Usage(used.getOrDefault(Bank.GENERAL, 0), used.getOrDefault(Bank.VECTOR, 0), stack);
  }

  /** An argument lies wholly in registers or wholly on the stack. */
  public List<Piece> add(PassedType type) {
    int word = target.pointerBytes();
    if (!type.isInMemory()
        && fits(type, Bank.GENERAL, GENERAL_REGISTERS)
        && fits(type, Bank.VECTOR, VECTOR_REGISTERS)) {
      return Piece.inRegisters(type, used, word);
    }
    int alignment = stackAlignmentOf(type, target);
    long start = Math.ceilDiv(stack, alignment) * alignment;
    stack = start + Math.ceilDiv(type.size(), word) * word;
    return List.of(new Piece(Bank.MEMORY, start, 0, type.size()));
  }

  public static int stackAlignmentOf(PassedType type, TargetMachine target) {
    int word = target.pointerBytes();
    return target.abi() == TargetMachine.Abi.I386 ? word : Math.max(word, type.alignment());
  }

  private boolean fits(PassedType type, Bank bank, int registers) {
    return used.getOrDefault(bank, 0) + Collections.frequency(type.banks(), bank) <= registers;
  }
}
