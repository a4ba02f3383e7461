package dev.cordon.proof.invariant;

import dev.cordon.ir.Global;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operator;
import dev.cordon.proof.numeric.CandidateFact;
import dev.cordon.proof.shape.NumericCell;
import dev.cordon.search.CutPointExecutor;
import dev.cordon.solver.constraint.PathCondition;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * Spares a counter the climb through every constant bound, which takes a turn of its loop for each.
 * After a few steps it keeps only the bounds that the path implies without their own help, and
 * those that a test for equality could enforce.
 */
final class BoundWidening {
  private static final int STEPS_BEFORE_LEAP = 2;
  private static final long SMALLEST_LASTING_BOUND = 1 << 16;

  private final Invariant invariant;
  private final CutPointExecutor executor;
  private final Map<NumericCell, Integer> steps = new HashMap<>();

  BoundWidening(Invariant invariant, CutPointExecutor executor) {
    this.invariant = invariant;
    this.executor = executor;
  }

  /** Removes from {@code kept} what is expected to fall later, given what has just fallen. */
  void anticipate(List<CandidateFact> before, List<CandidateFact> kept, StateMatch match) {
    Set<CandidateFact> standing = new HashSet<>(kept);
    Set<NumericCell> climbing = new LinkedHashSet<>();
    before.stream()
        .filter(fact -> !standing.contains(fact))
        .forEach(fact -> cappedBy(fact).ifPresent(climbing::add));
    climbing.removeIf(cell -> !leaps(steps.merge(cell, 1, Integer::sum)));
    if (climbing.isEmpty()) {
      return;
    }
    Predicate<CandidateFact> isCap = fact -> cappedBy(fact).filter(climbing::contains).isPresent();
    Set<Term> own =
        before.stream()
            .filter(isCap)
            .map(fact -> fact.holds(invariant))
            .collect(Collectors.toSet());
    PathCondition unaided = PathCondition.EMPTY;
    for (Term constraint :
        match.checkpoint.constraints().relevantTo(climbing.stream().map(match::valueOf).toList())) {
      // Beside helpers, a counter's bounds come back from the other invariants of its loop.
      if (!own.contains(constraint) && !executor.hasHelpers()) {
        unaided = unaided.and(constraint);
      }
    }
    List<CandidateFact> doubtful =
        new ArrayList<>(
            kept.stream()
                .filter(isCap)
                .filter(fact -> !(fact instanceof CandidateFact.Bound bound && isEnforced(bound)))
                .toList());
    doubtful.removeAll(
        Houdini.implied(doubtful, match, executor, unaided, match.checkpoint.model()));
    kept.removeAll(doubtful);
  }

  /** A fact that only tells how far the first callers of a helper had come. */
  boolean isLikelyToFall(CandidateFact fact) {
    if (!(fact instanceof CandidateFact.Bound bound)
        || (bound.low().place() != null && bound.high().place() != null)) {
      return fact instanceof CandidateFact.Stride || fact instanceof CandidateFact.Lockstep;
    }
    Term limit = (bound.low().place() == null ? bound.low() : bound.high()).fixed();
    if (!limit.isConstant()) {
      return true;
    }
    long value = limit.signedValue();
    return bound.low().place() == null
        ? value > 1
        : value < SMALLEST_LASTING_BOUND && around(value).noneMatch(this::isSizeOfArray);
  }

  private static LongStream around(long value) {
    return LongStream.of(value - 1, value, value + 1);
  }

  /** With helpers or a cipher, a turn takes so long that further leaps are worth their risk. */
  private boolean leaps(int step) {
    return executor.hasHelpers()
        || step == STEPS_BEFORE_LEAP
        || (step > STEPS_BEFORE_LEAP && executor.takesBytesForData());
  }

  /** The varying cell that a fact bounds from above by a constant. */
  private static Optional<NumericCell> cappedBy(CandidateFact fact) {
    NumericCell cell =
        switch (fact) {
          case CandidateFact.Bound bound when bound.high().isConstant() -> bound.low().place();
          case CandidateFact.Fits fits when fits.size().bits().isConstant() -> fits.count();
          default -> null;
        };
    return Optional.ofNullable(cell).filter(capped -> capped.general);
  }

  /** Whether a test in the code, or the end of an array, may stop the counter there. */
  private boolean isEnforced(CandidateFact.Bound bound) {
    Term limit = bound.high().fixed();
    return isTested(bound)
        || (executor.hasHelpers()
            && Long.compareUnsigned(limit.value(), SMALLEST_LASTING_BOUND) >= 0)
        || around(limit.signedValue())
            .anyMatch(
                near ->
                    executor.isLimit(Term.constant(limit.width(), near)) || isSizeOfArray(near));
  }

  private boolean isSizeOfArray(long bytes) {
    return executor.hasHelpers()
        && bytes > Long.BYTES
        && invariant.shape.traversal.nodes.stream()
            .filter(node -> !(node.object.symbol() instanceof Global global && global.isLibrary()))
            .map(node -> node.size.bits())
            .anyMatch(size -> size.isConstant() && size.value() == bytes);
  }

  private boolean isTested(CandidateFact.Bound bound) {
    long limit = bound.high().fixed().signedValue();
    return invariant.subject.body().blocks().stream()
        .flatMap(block -> block.instructions().stream())
        .anyMatch(
            instruction ->
                instruction instanceof Instruction.Binary test
                    && (test.operator() == Operator.EQ || test.operator() == Operator.NE)
                    && test.right() instanceof Operand.Constant constant
                    && constant.type().bits() >= bound.high().fixed().width()
                    && (constant.low() == limit || constant.low() == limit + 1));
  }
}
