package dev.cordon.solver;

import dev.cordon.term.Model;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.List;
import org.sosy_lab.java_smt.solvers.bitwuzla.api.Result;

/** The end of the chain. The native library is loaded when the first query gets this far. */
final class BitwuzlaStage implements Stage {
  /** Bitwuzla cannot be stopped while it builds a circuit, so one must fit the time and memory. */
  private static final long NANOSECONDS_PER_GATE = 1000;

  private static final long MOST_GATES = 4_000_000;

  private final Terms terms;

  BitwuzlaStage(Terms terms) {
    this.terms = terms;
  }

  @Override
  public Answer solve(Query query) {
    List<Term> parts = Subterms.of(query.slice());
    long affordable = (query.deadline() - System.nanoTime()) / NANOSECONDS_PER_GATE;
    if (gates(parts) > Math.min(affordable, MOST_GATES)) {
      return new Answer.Unknown();
    }
    try (Bitwuzla bitwuzla = new Bitwuzla()) {
      return solve(query, parts, bitwuzla, new Translation(bitwuzla));
    }
  }

  private Answer solve(Query query, List<Term> parts, Bitwuzla bitwuzla, Translation translation) {
    Reads reads = new Reads(terms, parts);
    List<Term> further = query.slice();
    while (!query.isLate()) {
      for (Term constraint : further) {
        bitwuzla.require(translation.formula(constraint));
      }
      reads.translate(translation);
      Result result = bitwuzla.check(query.deadline());
      if (result != Result.SAT) {
        return result == Result.UNSAT ? new Answer.Unsat() : new Answer.Unknown();
      }
      List<Reads.Reading> readings = reads.values(bitwuzla, translation);
      further = reads.violatedAxioms(readings);
      if (further.isEmpty()) {
        Model model = query.current();
        for (Reads.Reading reading : readings) {
          model = model.with(reading.input().source(), reading.index(), reading.value());
        }
        return new Answer.Sat(model);
      }
    }
    return new Answer.Unknown();
  }

  /** A rough size of the circuit. */
  private static long gates(List<Term> parts) {
    long gates = 0;
    for (Term part : parts) {
      long width = Math.max(part.width(), part.operand(0).width());
      Term last = part.operands().getLast();
      gates +=
          switch (part.operation()) {
            case INPUT, EXTRACT, CONCAT, ZERO_EXTEND, SIGN_EXTEND, NOT -> 1;
            case MUL -> width * (last.isConstant() ? last.unsigned().bitCount() : width);
            case UDIV, SDIV, UREM, SREM, FMUL, FDIV, FSQRT -> 2 * width * width;
            default -> part.operation().isFloating() ? 16 * width : width;
          };
    }
    return gates;
  }

  @Override
  public void close() {}
}
