package dev.cordon.target;

import java.nio.ByteOrder;

/** A family of processors, and how its instructions treat what C leaves undefined. */
public enum Architecture {
  X86(5, ByteOrder.LITTLE_ENDIAN),
  CORTEX_M(8, ByteOrder.LITTLE_ENDIAN),
  RISC_V(5, ByteOrder.LITTLE_ENDIAN),
  POWER_PC(6, ByteOrder.BIG_ENDIAN);

  private final int shiftCountBits;
  private final boolean isBigEndian;

  Architecture(int shiftCountBits, ByteOrder byteOrder) {
    this.shiftCountBits = shiftCountBits;
    this.isBigEndian = byteOrder.equals(ByteOrder.BIG_ENDIAN);
  }

  /**
   * How many low bits of its count a 32-bit shift heeds. A count beyond the width shifts everything
   * out.
   */
  public int shiftCountBits() {
    return shiftCountBits;
  }

  public boolean isBigEndian() {
    return isBigEndian;
  }

  /**
   * Whether a float that an integer cannot hold becomes the integer's nearest value, and zero for
   * NaN. Otherwise it becomes the pattern with only the top bit set.
   */
  public boolean saturatesConversions() {
    return this != X86;
  }
}
