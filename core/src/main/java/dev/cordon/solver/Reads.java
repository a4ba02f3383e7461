package dev.cordon.solver;

import dev.cordon.term.Operation;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The inputs that a query reads. The solver takes them as unrelated variables, and is told that
 * equal indices give equal values only when its model says otherwise.
 */
final class Reads {
  /** What the solver chose for one read. */
  record Reading(Term input, long index, long value) {}

  private final Terms terms;
  private final List<Term> inputs = new ArrayList<>();

  Reads(Terms terms, List<Term> parts) {
    this.terms = terms;
    for (Term part : parts) {
      if (part.is(Operation.INPUT)) {
        inputs.add(part);
      }
    }
  }

  /** Indices may bring definitions of their own, which must be there before the check. */
  void translate(Translation translation) {
    for (Term input : inputs) {
      if (!input.operand(0).isConstant()) {
        translation.vector(input.operand(0));
      }
    }
  }

  List<Reading> values(Bitwuzla bitwuzla, Translation translation) {
    List<Reading> readings = new ArrayList<>();
    for (Term input : inputs) {
      Term index = input.operand(0);
      long position =
          index.isConstant() ? index.value() : bitwuzla.value(translation.vector(index));
      readings.add(new Reading(input, position, bitwuzla.value(translation.vector(input))));
    }
    return readings;
  }

  /** For each read that clashes with another, its relation to all the others of its source. */
  List<Term> violatedAxioms(List<Reading> readings) {
    Map<List<Object>, Reading> elements = new HashMap<>();
    Set<Term> clashing = new LinkedHashSet<>();
    for (Reading reading : readings) {
      Reading first = elements.putIfAbsent(List.of(reading.input.source(), reading.index), reading);
      if (first != null && first.value != reading.value) {
        clashing.add(reading.input.operand(0).isConstant() ? first.input : reading.input);
      }
    }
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
