package dev.cordon.frontend.abi;

import dev.cordon.frontend.tree.Field;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.ir.Type;
import dev.cordon.target.TargetMachine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the calling convention knows of the type of an argument or a result.
 *
 * @param scalar null for an aggregate
 * @param size in bytes; -1 for a result whose size varies
 * @param banks where the value travels if enough registers are left, one entry to a register
 * @param startsWithWord whether the first word could hold an address as one number
 */
public record PassedType(
    @Nullable Type scalar,
    boolean isSigned,
    long size,
    int alignment,
    List<Bank> banks,
    boolean startsWithWord) {
  private static final List<Bank> IN_MEMORY = List.of(Bank.MEMORY);
  private static final int X87_BITS = 80;

  /** A value whose size varies is passed by its address. */
  public static PassedType ofArgument(TreeType type, TargetMachine target) {
    if (type.size() < 0) {
      return pointer(target);
    }
    List<Bank> banks = target.abi() == TargetMachine.Abi.I386 ? IN_MEMORY : SystemVClasses.of(type);
    return of(type, banks.contains(Bank.X87) ? IN_MEMORY : banks, target);
  }

  public static PassedType ofResult(TreeType type, TargetMachine target) {
    return of(
        type,
        target.abi() == TargetMachine.Abi.I386 ? i386Result(type) : SystemVClasses.of(type),
        target);
  }

  public static PassedType pointer(TargetMachine target) {
    int word = target.pointerBytes();
    List<Bank> banks = target.abi() == TargetMachine.Abi.I386 ? IN_MEMORY : List.of(Bank.GENERAL);
    return new PassedType(Type.pointer(target), false, word, word, banks, true);
  }

  public boolean isInMemory() {
    return banks.contains(Bank.MEMORY);
  }

  /** Whether this is an integer or a pointer. */
  public boolean isInteger() {
    return scalar != null && scalar.kind() != Type.Kind.FLOAT;
  }

  /** Whether the receiver gets this value, or the low bits of it, just where it looks for it. */
  boolean suits(PassedType receiver, int word) {
    Type wanted = receiver.scalar;
    if (scalar == null || wanted == null) {
      return scalar == null
          && wanted == null
          && size == receiver.size
          && banks.equals(receiver.banks)
          && Math.max(alignment, word) == Math.max(receiver.alignment, word);
    }
    return isInteger() == receiver.isInteger()
        && (scalar.bits() == wanted.bits()
            || (isInteger() && size <= word && scalar.bits() > wanted.bits()));
  }

  /** Equal types have equal texts. */
  void describeIn(StringBuilder text) {
    if (scalar != null) {
      text.append(isSigned && isInteger() ? 'S' : scalar.kind().name().charAt(0));
      text.append(scalar.bits()).append('/');
    }
    text.append(size).append('/').append(alignment).append(startsWithWord ? 'w' : '/');
    for (Bank bank : banks) {
      text.append(bank.name().charAt(0));
    }
  }

  private static PassedType of(TreeType type, List<Bank> banks, TargetMachine target) {
    return new PassedType(
        type.isScalar() ? type.scalar() : null,
        type.isSigned(),
        type.size(),
        type.alignment(),
        banks,
        startsWithWord(type, target.pointerBytes()));
  }

  private static List<Bank> i386Result(TreeType type) {
    if (type.isReal()) {
      return type.scalar().bits() <= X87_BITS ? List.of(Bank.X87) : IN_MEMORY;
    }
    if (!(type.isScalar() || type.isComplex()) || type.size() > Long.BYTES) {
      return IN_MEMORY;
    }
    return type.size() > Integer.BYTES
        ? List.of(Bank.GENERAL, Bank.GENERAL)
        : List.of(Bank.GENERAL);
  }

  private static boolean startsWithWord(TreeType type, int word) {
    if (type.isRecord()) {
      for (Field field : type.fields()) {
        if (field.bitPosition() == 0 && startsWithWord(field.type(), word)) {
          return true;
        }
      }
    }
    return type.isArray()
        ? startsWithWord(type.element(), word)
        : type.isScalar() && type.size() >= word;
  }
}
