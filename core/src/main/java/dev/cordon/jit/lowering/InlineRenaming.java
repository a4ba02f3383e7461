package dev.cordon.jit.lowering;

import dev.cordon.ir.InstructionMapper;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand.Register;
import org.jspecify.annotations.Nullable;

/**
 * Moves instructions into another body, where their registers, slots and blocks start further on.
 *
 * @param place replaces their own places, if given
 */
record InlineRenaming(int firstRegister, int firstSlot, int firstBlock, @Nullable Location place)
    implements InstructionMapper {
  @Override
  public Register register(Register register) {
    return new Register(firstRegister + register.index(), register.type());
  }

  @Override
  public int slot(int slot) {
    return firstSlot + slot;
  }

  @Override
  public int block(int block) {
    return firstBlock + block;
  }

  @Override
  public Location location(Location location) {
    return place != null ? place : location;
  }
}
