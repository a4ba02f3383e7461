package dev.cordon.solver.bitwuzla;

import dev.cordon.solver.constraint.FreeVariables;
import dev.cordon.solver.constraint.Subterms;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The inputs that a query reads. The solver takes them as unrelated variables, and is told that
 * equal indices give equal values only when its model says otherwise.
 */
final class ArrayReads {
  private final Terms terms;

  /** Those at constant indices first; then each after the reads that its index depends on. */
  private final List<Term> inputs = new ArrayList<>();

  private final Set<Term> clashing = new LinkedHashSet<>();

  ArrayReads(Terms terms, List<Term> parts) {
    this.terms = terms;
    List<Term> open = new ArrayList<>();
    for (Term input : Subterms.inputs(parts)) {
      (input.operand(0).isConstant() ? inputs : open).add(input);
    }
    inputs.addAll(open);
  }

  /** A read that occurs only in an index needs a variable too, before the check. */
  void translate(TermTranslation translation) {
    for (Term input : inputs) {
      translation.vector(input);
    }
  }

  /**
   * The model with the solver's values, or null if two reads of one element got different ones.
   * Indices are evaluated here, since the solver takes far longer over anything but a variable.
   */
  @Nullable Model adopt(Model current, Bitwuzla bitwuzla, TermTranslation translation) {
    clashing.clear();
    Set<List<Object>> assigned = new HashSet<>();
    Model model = current;
    for (Term input : inputs) {
      long index = model.evaluate(input.operand(0)).value();
      long value = bitwuzla.value(translation.vector(input));
      if (assigned.add(List.of(input.source(), index))) {
        model = FreeVariables.assign(model, input, value);
      } else if (model.get(input.source(), index) != value) {
        clashing.add(input);
      }
    }
    return clashing.isEmpty() ? model : null;
  }

  /** For each read that has just clashed, its relation to all the others of its source. */
  List<Term> missingAxioms() {
    List<Term> axioms = new ArrayList<>();
    for (Term input : clashing) {
      for (Term other : inputs) {
        if (other.source().equals(input.source())) {
          Term apart = terms.ne(input.operand(0), other.operand(0));
          Term axiom = terms.or(apart, terms.eq(input, other));
          if (!axiom.isTrue()) {
            axioms.add(axiom);
          }
        }
      }
    }
    return axioms;
  }
}
