package dev.cordon.jit.runtime;

import dev.cordon.jit.code.ClassFiles;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.JavaMembers;
import java.lang.classfile.Opcode;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Unchecked native memory, through the JDK's internal {@code Unsafe}. Compiled code has made its
 * own checks, and a second layer of them costs more in compile time than a short campaign has. The
 * implementation is generated, so that only the JVM needs {@code --add-exports} and javac does not.
 */
public abstract class RawMemory {
  public static final ClassDesc UNSAFE = ClassDesc.of("jdk.internal.misc.Unsafe");

  static final RawMemory RAW = generate();

  /** The offset of the first element of a byte array. */
  static final long BYTES = RAW.arrayBaseOffset(byte[].class);

  /** The code that fetches the {@code Unsafe}. */
  public static Expression unsafe() {
    return JavaMembers.invoke(
        Opcode.INVOKESTATIC, UNSAFE, "getUnsafe", MethodTypeDesc.of(UNSAFE), List.of());
  }

  abstract long arrayBaseOffset(Class<?> arrayType);

  abstract long allocateMemory(long size);

  abstract void freeMemory(long address);

  abstract byte getByte(long address);

  abstract int getInt(long address);

  abstract long getLong(long address);

  abstract void putByte(long address, byte value);

  abstract void putInt(long address, int value);

  abstract void putLong(long address, long value);

  abstract void setMemory(long address, long size, byte value);

  abstract void copyMemory(
      @Nullable Object fromArray, long from, @Nullable Object toArray, long to, long size);

  private static RawMemory generate() {
    byte[] code =
        ClassFiles.subclass(
            ClassDesc.of(RawMemory.class.getName() + "OnUnsafe"),
            RawMemory.class,
            (name, type, arguments) -> {
              List<Expression> operands = new ArrayList<>(List.of(unsafe()));
              operands.addAll(arguments);
              return JavaMembers.invoke(Opcode.INVOKEVIRTUAL, UNSAFE, name, type, operands);
            });
    try {
      return MethodHandles.lookup()
          .defineClass(code)
          .asSubclass(RawMemory.class)
          .getConstructor()
          .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
