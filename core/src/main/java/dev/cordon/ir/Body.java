package dev.cordon.ir;

import dev.cordon.ir.Operand.Register;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The code of a function; it starts at block 0.
 *
 * <p>Only scalars cross a call. An aggregate argument is passed as its address and copied by the
 * callee; an aggregate result is written through a hidden first parameter; variable arguments are
 * packed into a slot of the caller, whose address is a hidden last parameter.
 *
 * @param chain receives the static chain of a nested subprogram
 * @param result the type of the returned scalar
 * @param registers every register, at its index
 */
public record Body(
    List<Register> parameters,
    @Nullable Register chain,
    @Nullable Type result,
    List<Variable> registers,
    List<Slot> slots,
    List<Block> blocks) {

  /** Straight-line code that ends in a {@link Instruction.Terminator}. */
  public record Block(List<Instruction> instructions) {}

  /**
   * A register and the source variable that it stands for. A compiler temporary has an empty name,
   * and holds nothing after its last use.
   */
  public record Variable(Register register, String name) {
    public boolean isTemporary() {
      return name.isEmpty();
    }
  }

  /** A local that lives in memory. The name is empty where the source gives it none. */
  public record Slot(String name, long size, int alignment, Location declared) {}
}
