package dev.cordon.jit.lowering;

import static java.lang.constant.ConstantDescs.CD_Class;
import static java.lang.constant.ConstantDescs.CD_Object;

import dev.cordon.jit.code.ClassFiles;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Expression.Operation;
import dev.cordon.jit.code.Members;
import dev.cordon.jit.runtime.Accesses;
import dev.cordon.jit.runtime.Arena;
import dev.cordon.jit.runtime.Callees;
import dev.cordon.jit.runtime.Control;
import dev.cordon.jit.runtime.Counters;
import dev.cordon.jit.runtime.Heap;
import dev.cordon.jit.runtime.Inputs;
import dev.cordon.jit.runtime.Leaks;
import dev.cordon.jit.runtime.ObjectTable;
import dev.cordon.jit.runtime.RawMemory;
import dev.cordon.jit.runtime.Run;
import dev.cordon.jit.runtime.Scans;
import dev.cordon.jit.runtime.Texts;
import dev.cordon.jit.runtime.Tracer;
import dev.cordon.jit.runtime.Views;
import dev.cordon.jit.runtime.World;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.HashMap;
import java.util.List;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The class through which compiled code reaches its machine. Its fields are static and final, so
 * the JVM builds their addresses into the code. Its loader supplies the {@link Callees}.
 */
public final class State {
  public static final ClassDesc CLASS = ClassDesc.of("compiled.State");

  static final Expression UNSAFE = Members.staticField(CLASS, "unsafe", RawMemory.UNSAFE);

  /** The fields of {@link World} that compiled code uses. */
  private static final List<Class<?>> PARTS =
      List.of(
          Run.class,
          Arena.class,
          ObjectTable.class,
          Views.class,
          Accesses.class,
          Scans.class,
          Heap.class,
          Leaks.class,
          Control.class,
          Inputs.class,
          Texts.class,
          Tracer.class,
          Counters.class);

  private State() {}

  public static byte[] classFile() {
    Expression callees =
        new Operation(
            Members.describe(Callees.class),
            List.of(),
            code ->
                code.loadConstant(CLASS)
                    .invokevirtual(
                        CD_Class,
                        "getClassLoader",
                        MethodTypeDesc.of(Members.describe(ClassLoader.class)))
                    .checkcast(Members.describe(Supplier.class))
                    .invokeinterface(
                        Members.describe(Supplier.class), "get", MethodTypeDesc.of(CD_Object))
                    .checkcast(Members.describe(Callees.class)));
    Expression world = Members.field(callees, "world", Members.describe(World.class));
    Map<String, Expression> fields = new HashMap<>();
    for (Class<?> part : PARTS) {
      fields.put(part.getSimpleName(), Members.field(world, fieldHolding(part), Members.describe(part)));
    }
    fields.put(Callees.class.getSimpleName(), callees);
    fields.put("unsafe", RawMemory.unsafe());
    return ClassFiles.constants(CLASS, fields);
  }

  static Expression call(Class<?> part, String method, Expression... arguments) {
    Expression[] operands = new Expression[arguments.length + 1];
    operands[0] = of(part);
    System.arraycopy(arguments, 0, operands, 1, arguments.length);
    return Members.call(part, method, operands);
  }

  static Expression get(Class<?> part, String field, ClassDesc type) {
    return Members.field(of(part), field, type);
  }

  static Expression set(Class<?> part, String field, Expression value) {
    return Members.setField(of(part), field, value);
  }

  private static Expression of(Class<?> part) {
    return Members.staticField(CLASS, part.getSimpleName(), Members.describe(part));
  }

  private static String fieldHolding(Class<?> part) {
    for (Field field : World.class.getFields()) {
      if (field.getType() == part) {
        return field.getName();
      }
    }
    throw new IllegalArgumentException(part + " is no part of the run time");
  }
}
