package dev.cordon.jit.lowering;

import dev.cordon.ir.Primitive;
import dev.cordon.jit.runtime.AccessChecks;
import dev.cordon.jit.runtime.DeviceRegisters;
import dev.cordon.jit.runtime.HeapPrimitives;
import dev.cordon.jit.runtime.InputReader;
import dev.cordon.jit.runtime.OutputPrimitives;
import dev.cordon.jit.runtime.PoolPrimitives;
import dev.cordon.jit.runtime.ScanPrimitives;
import dev.cordon.jit.runtime.SequenceSupport;
import dev.cordon.jit.runtime.Unwinder;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The method of the run time that implements a primitive: {@code blockSize} for {@code BLOCK_SIZE}.
 */
record PrimitiveMethod(Class<?> owner, String name) {
  private static final List<Class<?>> OWNERS =
      List.of(
          HeapPrimitives.class,
          PoolPrimitives.class,
          AccessChecks.class,
          ScanPrimitives.class,
          DeviceRegisters.class,
          InputReader.class,
          OutputPrimitives.class,
          SequenceSupport.class,
          Unwinder.class);

  private static final Map<Primitive, PrimitiveMethod> METHODS = findAll();

  static PrimitiveMethod of(Primitive primitive) {
    return Objects.requireNonNull(METHODS.get(primitive), primitive.name());
  }

  private static Map<Primitive, PrimitiveMethod> findAll() {
    Map<Primitive, PrimitiveMethod> methods = new EnumMap<>(Primitive.class);
    for (Class<?> owner : OWNERS) {
      Method[] candidates = owner.getMethods();
      for (Primitive primitive : Primitive.values()) {
        String name = primitive.name().replace("_", "");
        for (Method method : candidates) {
          if (method.getName().equalsIgnoreCase(name)
              && method.getParameterCount() == primitive.arity()) {
            methods.put(primitive, new PrimitiveMethod(owner, method.getName()));
          }
        }
      }
    }
    return Collections.unmodifiableMap(methods);
  }
}
