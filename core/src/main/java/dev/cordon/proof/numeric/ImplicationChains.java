package dev.cordon.proof.numeric;

import dev.cordon.proof.numeric.CandidateFact.Bound;
import dev.cordon.proof.numeric.CandidateFact.Fits;
import dev.cordon.proof.numeric.CandidateFact.Quantity;
import dev.cordon.proof.numeric.CandidateFact.Stride;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Sorts facts into chains in which each implies the next by its form alone, such as the constant
 * upper bounds of one number.
 */
public final class ImplicationChains {
  /** Equal for the facts of one chain. */
  private record Kind(Object low, Object order, Object high) {}

  private ImplicationChains() {}

  /** The chains, each with its strongest fact first. */
  public static List<List<CandidateFact>> of(List<CandidateFact> facts) {
    Map<Object, List<CandidateFact>> chains = new LinkedHashMap<>();
    for (CandidateFact fact : facts) {
      chains.computeIfAbsent(kindOf(fact), _ -> new ArrayList<>(2)).add(fact);
    }
    chains.values().forEach(chain -> chain.sort(ImplicationChains::compareStrength));
    return List.copyOf(chains.values());
  }

  private static Object kindOf(CandidateFact fact) {
    if (fact instanceof Bound bound) {
      return new Kind(sideOf(bound.low()), bound.order().isSigned(), sideOf(bound.high()));
    }
    if (fact instanceof Stride stride) {
      return stride.place();
    }
    return fact instanceof Fits fits ? new Kind(fits.count(), fits.order(), fits.size()) : fact;
  }

  private static Object sideOf(Quantity side) {
    if (side.place() != null) {
      return side.place();
    }
    return side.isConstant() ? side.fixed().width() : side.fixed();
  }

  private static int compareStrength(CandidateFact one, CandidateFact other) {
    if (one instanceof Bound first && other instanceof Bound second) {
      boolean isSigned = first.order().isSigned();
      int order = compare(first.high(), second.high(), isSigned);
      order = order != 0 ? order : compare(second.low(), first.low(), isSigned);
      return order != 0
          ? order
          : Boolean.compare(second.order().isStrict(), first.order().isStrict());
    }
    if (one instanceof Stride first && other instanceof Stride second) {
      return Integer.compare(second.lowBits(), first.lowBits());
    }
    return one instanceof Fits first && other instanceof Fits second
        ? Integer.compare(second.shift(), first.shift())
        : 0;
  }

  private static int compare(Quantity one, Quantity other, boolean isSigned) {
    if (!one.isConstant()) {
      return 0;
    }
    Term left = one.fixed();
    Term right = other.fixed();
    return isSigned
        ? Long.compare(left.signedValue(), right.signedValue())
        : Long.compareUnsigned(left.value(), right.value());
  }
}
