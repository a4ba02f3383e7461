package dev.cordon.solver.constraint;

import dev.cordon.term.Operation;
import dev.cordon.term.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Walks terms, visiting each shared part once. */
public final class Subterms {
  private Subterms() {}

  /** Every term that is not constant in the roots, each after its operands. */
  public static List<Term> of(List<Term> roots) {
    List<Term> ordered = new ArrayList<>();
    Set<Term> seen = new HashSet<>();
    for (Term root : roots) {
      visit(root, seen, ordered);
    }
    return ordered;
  }

  public static List<Term> inputs(List<Term> parts) {
    List<Term> inputs = new ArrayList<>();
    for (Term term : parts) {
      if (term.is(Operation.INPUT)) {
        inputs.add(term);
      }
    }
    return inputs;
  }

  /** The conditions, none of them a conjunction, that together say what this one says. */
  public static List<Term> conjuncts(Term condition) {
    if (!condition.is(Operation.AND)) {
      return List.of(condition);
    }
    List<Term> conjuncts = new ArrayList<>();
    Set<Term> seen = new HashSet<>();
    Deque<Term> pending = new ArrayDeque<>(List.of(condition));
    while (!pending.isEmpty()) {
      Term term = pending.pop();
      if (!seen.add(term)) {
        continue;
      }
      if (term.is(Operation.AND)) {
        pending.push(term.operand(1));
        pending.push(term.operand(0));
      } else {
        conjuncts.add(term);
      }
    }
    return conjuncts;
  }

  private static void visit(Term term, Set<Term> seen, List<Term> ordered) {
    if (!term.isConstant() && seen.add(term)) {
      for (Term operand : term.operands()) {
        visit(operand, seen, ordered);
      }
      ordered.add(term);
    }
  }
}
