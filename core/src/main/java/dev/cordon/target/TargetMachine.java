package dev.cordon.target;

import java.nio.ByteOrder;
import java.util.List;

/**
 * All that Cordon knows of a processor and its compiler. The layout of each type, {@code long
 * double} included, comes with GCC's export.
 *
 * @param name as in {@code x86-64}
 * @param shiftCountBits how many low bits of its count a 32-bit shift heeds; a count beyond the
 *     width shifts everything out
 * @param alignmentTrap the least alignment for which a misaligned access traps
 */
public record TargetMachine(
    String name,
    Compiler compiler,
    int pointerBits,
    ByteOrder byteOrder,
    int shiftCountBits,
    FloatOverflow floatOverflow,
    int alignmentTrap,
    Abi abi,
    AddressMap addressMap) {

  public static final TargetMachine X86_64 =
      new TargetMachine(
          "x86-64",
          new Compiler(List.of(), "libc6-dev"),
          64,
          ByteOrder.LITTLE_ENDIAN,
          5,
          FloatOverflow.TOP_BIT,
          16,
          Abi.X86_64,
          new AddressMap(1 << 16, 0x5555_0100_0000L, 47));

  /** With SSE, floats are rounded as on x86-64. */
  public static final TargetMachine I386 =
      new TargetMachine(
          "i386",
          new Compiler(List.of("-m32", "-msse2", "-mfpmath=sse"), "gcc-multilib"),
          32,
          ByteOrder.LITTLE_ENDIAN,
          5,
          FloatOverflow.TOP_BIT,
          16,
          Abi.I386,
          new AddressMap(1 << 16, 1 << 24, 32));

  /**
   * How GCC is told to compile for the target.
   *
   * @param debianPackage holds the target's C headers
   */
  public record Compiler(List<String> flags, String debianPackage) {}

  /** What becomes of a float that is converted to an integer which cannot hold it. */
  public enum FloatOverflow {
    /** The pattern with only the top bit set. */
    TOP_BIT,
    /** The nearest value of the integer, and zero for NaN. */
    SATURATES
  }

  /** How arguments and results are passed: by the System V ABI of one of these processors. */
  public enum Abi {
    X86_64,
    I386
  }

  /**
   * Where objects may lie.
   *
   * @param nullPageEnd addresses below this are a null pointer plus an offset, and hold no object
   * @param firstObject where objects start when nothing asks for another address. On x86-64 that
   *     takes more than 32 bits, as it does natively
   * @param addressBits every object lies below two to this power
   */
  public record AddressMap(long nullPageEnd, long firstObject, int addressBits) {}

  public static TargetMachine of(DataModel model) {
    return model == DataModel.ILP32 ? I386 : X86_64;
  }

  public DataModel dataModel() {
    return pointerBits == Integer.SIZE ? DataModel.ILP32 : DataModel.LP64;
  }

  public int pointerBytes() {
    return pointerBits / Byte.SIZE;
  }

  public boolean isBigEndian() {
    return byteOrder.equals(ByteOrder.BIG_ENDIAN);
  }
}
