package dev.cordon.jit.lowering;

import static java.lang.constant.ConstantDescs.CD_long;

import dev.cordon.ir.CallAdapter;
import dev.cordon.ir.Instruction;
import dev.cordon.jit.code.Expression;
import dev.cordon.property.Property;
import dev.cordon.property.Specification;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The widths that a call passes. A function is compiled for each signature that it is called with,
 * so a stub needs no adapter for a caller that disagrees with it.
 *
 * <p>The method takes the context of {@link FrameLayout}, each argument followed by its shadow, and
 * the chain. It returns the result extended to {@code resultBits}, which is 64 or 128.
 *
 * @param chainBits zero if there is no static chain
 * @param adapter that of a call through a pointer, which is asked once for each function
 */
public record Signature(
    List<Integer> argumentBits, int chainBits, int resultBits, @Nullable CallAdapter adapter) {
  static final Signature EMPTY = new Signature(List.of(), 0, Long.SIZE, null);

  static Signature of(Instruction.Call call) {
    return new Signature(
        call.arguments().stream().map(argument -> argument.type().bits()).toList(),
        call.chain() == null ? 0 : call.chain().type().bits(),
        call.result() != null && call.result().type().bits() > Long.SIZE ? 128 : Long.SIZE,
        call.adapter());
  }

  /** The signature of the call that is made once the adapter has been asked. */
  public Signature direct() {
    return new Signature(argumentBits, chainBits, resultBits, null);
  }

  public MethodTypeDesc methodType(Specification specification) {
    List<ClassDesc> parameters = new ArrayList<>(List.of(CD_long));
    int copies = specification.checks(Property.VALID_INIT) ? 2 : 1;
    for (int bits : argumentBits) {
      parameters.addAll(Collections.nCopies(copies, Expression.carrier(bits)));
    }
    if (chainBits != 0) {
      parameters.add(Expression.carrier(chainBits));
    }
    return MethodTypeDesc.of(Expression.carrier(resultBits), parameters);
  }
}
