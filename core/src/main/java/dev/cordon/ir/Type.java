package dev.cordon.ir;

import dev.cordon.target.TargetMachine;
import org.jspecify.annotations.Nullable;

/**
 * The type of a register. Integers have any width from 1 to 128 bits and no sign: operations carry
 * it. Floats have 16, 32, 64, 80 (x87) or 128 bits. An integer may carry a pointer's origin too.
 */
public record Type(Kind kind, int bits) {
  public static final Type BOOLEAN = integer(1);
  public static final Type BYTE = integer(8);
  public static final Type INT = integer(32);
  public static final Type LONG = integer(64);

  /** The family of a type. */
  public enum Kind {
    INTEGER,
    FLOAT,
    POINTER
  }

  public static Type integer(int bits) {
    return new Type(Kind.INTEGER, bits);
  }

  public static Type pointer(TargetMachine target) {
    return new Type(Kind.POINTER, target.pointerBits());
  }

  public static Type floating(int bits) {
    return new Type(Kind.FLOAT, bits);
  }

  // Written out, because the generated methods are linked at run time, which slows every start.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Type type && kind == type.kind && bits == type.bits;
  }

  @Override
  public int hashCode() {
    return bits;
  }

  /** How many bytes a load or store of this type touches. */
  public int bytes() {
    return (bits + 7) / 8;
  }
}
