package dev.cordon.jit.lowering;

import static java.lang.constant.ConstantDescs.CD_Class;
import static java.lang.constant.ConstantDescs.CD_Object;

import dev.cordon.jit.code.ClassFiles;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Expression.Operation;
import dev.cordon.jit.code.JavaMembers;
import dev.cordon.jit.runtime.AccessChecks;
import dev.cordon.jit.runtime.Arena;
import dev.cordon.jit.runtime.ComparisonTracer;
import dev.cordon.jit.runtime.CoverageCounters;
import dev.cordon.jit.runtime.DeviceRegisters;
import dev.cordon.jit.runtime.FunctionPointers;
import dev.cordon.jit.runtime.HeapPrimitives;
import dev.cordon.jit.runtime.InputReader;
import dev.cordon.jit.runtime.LeakDetector;
import dev.cordon.jit.runtime.MemberPointers;
import dev.cordon.jit.runtime.ObjectTable;
import dev.cordon.jit.runtime.OutputPrimitives;
import dev.cordon.jit.runtime.PoolPrimitives;
import dev.cordon.jit.runtime.RawMemory;
import dev.cordon.jit.runtime.RunState;
import dev.cordon.jit.runtime.RuntimeState;
import dev.cordon.jit.runtime.ScanPrimitives;
import dev.cordon.jit.runtime.SequenceSupport;
import dev.cordon.jit.runtime.Unwinder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The class through which compiled code reaches its machine. Its fields are static and final, so
 * the JVM builds their addresses into the code. Its loader supplies the {@link FunctionPointers}.
 */
public final class RuntimeAccess {
  public static final ClassDesc CLASS = ClassDesc.of("compiled.State");

  static final Expression UNSAFE = JavaMembers.staticField(CLASS, "unsafe", RawMemory.UNSAFE);

  /** The fields of {@link RuntimeState} that compiled code uses. */
  private static final List<Class<?>> PARTS =
      List.of(
          RunState.class,
          Arena.class,
          ObjectTable.class,
          MemberPointers.class,
          AccessChecks.class,
          ScanPrimitives.class,
          HeapPrimitives.class,
          PoolPrimitives.class,
          DeviceRegisters.class,
          LeakDetector.class,
          Unwinder.class,
          SequenceSupport.class,
          InputReader.class,
          OutputPrimitives.class,
          ComparisonTracer.class,
          CoverageCounters.class);

  private RuntimeAccess() {}

  public static byte[] classFile() {
    Expression callees =
        new Operation(
            JavaMembers.describe(FunctionPointers.class),
            List.of(),
            code ->
                code.loadConstant(CLASS)
                    .invokevirtual(
                        CD_Class,
                        "getClassLoader",
                        MethodTypeDesc.of(JavaMembers.describe(ClassLoader.class)))
                    .checkcast(JavaMembers.describe(Supplier.class))
                    .invokeinterface(
                        JavaMembers.describe(Supplier.class), "get", MethodTypeDesc.of(CD_Object))
                    .checkcast(JavaMembers.describe(FunctionPointers.class)));
    Expression world =
        JavaMembers.field(callees, "runtime", JavaMembers.describe(RuntimeState.class));
    Map<String, Expression> fields = new HashMap<>();
    for (Class<?> part : PARTS) {
      fields.put(
          part.getSimpleName(),
          JavaMembers.field(world, fieldHolding(part), JavaMembers.describe(part)));
    }
    fields.put(FunctionPointers.class.getSimpleName(), callees);
    fields.put("unsafe", RawMemory.unsafe());
    return ClassFiles.constants(CLASS, fields);
  }

  static Expression call(Class<?> part, String method, Expression... arguments) {
    Expression[] operands = new Expression[arguments.length + 1];
    operands[0] = of(part);
    System.arraycopy(arguments, 0, operands, 1, arguments.length);
    return JavaMembers.call(part, method, operands);
  }

  static Expression get(Class<?> part, String field, ClassDesc type) {
    return JavaMembers.field(of(part), field, type);
  }

  static Expression set(Class<?> part, String field, Expression value) {
    return JavaMembers.setField(of(part), field, value);
  }

  private static Expression of(Class<?> part) {
    return JavaMembers.staticField(CLASS, part.getSimpleName(), JavaMembers.describe(part));
  }

  private static String fieldHolding(Class<?> part) {
    for (Field field : RuntimeState.class.getFields()) {
      if (field.getType() == part) {
        return field.getName();
      }
    }
    throw new IllegalArgumentException(part + " is no part of the run time");
  }
}
