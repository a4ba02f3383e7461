package dev.cordon.jit.lowering;

import dev.cordon.ir.Function;
import dev.cordon.jit.Edge;
import dev.cordon.jit.runtime.FunctionPointers;
import java.lang.constant.ClassDesc;

/** How compiled code names other code, and the counters. */
public interface CodeLinker {
  /** The class of a function, which is made when the JVM first needs it. */
  ClassDesc functionClass(Function function, Signature signature, Tier tier);

  /** Whether one of the program's own functions is hot enough for a tuned copy. */
  boolean isHot(Function function);

  /** The number by which {@link FunctionPointers} knows a signature. */
  int numberOf(Signature signature);

  /** The class of what {@link FunctionPointers} finds for a signature. */
  ClassDesc callableClass(Signature signature);

  /** The counter of an {@link Edge} in the program's own code. */
  int counter(Function function, int block, int target);

  int newComparisonSite();
}
