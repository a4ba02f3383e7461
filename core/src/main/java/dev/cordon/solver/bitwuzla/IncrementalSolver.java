package dev.cordon.solver.bitwuzla;

import dev.cordon.solver.constraint.Subterms;
import dev.cordon.solver.query.Query;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.sosy_lab.java_smt.solvers.bitwuzla.api.Result;

/**
 * A native solver with all that earlier queries have built and learnt in it. Constraints are only
 * assumed, so queries of different paths can follow each other.
 */
final class IncrementalSolver implements AutoCloseable {
  /** Every model gives values to the whole circuit, so not much of it may be left from others. */
  private static final long SPARE_GATES = 20_000;

  /** Axioms about reads are counted apart: the next query is likely to need them again. */
  private static final long MOST_AXIOM_GATES = 200_000;

  /** Learnt clauses and handles grow with every query, even if the circuit does not. */
  private static final int MOST_QUERIES = 1000;

  private final Bitwuzla bitwuzla;
  private final Bitwuzla.Preprocessing preprocessing;
  private final TermTranslation translation;
  private final Set<Term> built = new HashSet<>();
  private long size;
  private long axiomSize;
  private int queries;

  IncrementalSolver(Bitwuzla.Preprocessing preprocessing) {
    this.preprocessing = preprocessing;
    bitwuzla = new Bitwuzla(preprocessing);
    translation = new TermTranslation(bitwuzla);
  }

  /** A rough number of gates for the terms, without their operands. */
  static long gates(List<Term> parts) {
    long gates = 0;
    for (Term part : parts) {
      gates += gates(part);
    }
    return gates;
  }

  private static long gates(Term part) {
    long width = Math.max(part.width(), part.operand(0).width());
    Term last = part.operands().getLast();
    return switch (part.operation()) {
      case EXTRACT, CONCAT, ZERO_EXTEND, SIGN_EXTEND, NOT -> 1;
      case INPUT -> part.width();
      case MUL -> width * (last.isConstant() ? last.unsigned().bitCount() : width);
      case UDIV, SDIV, UREM, SREM, FMUL, FDIV, FSQRT -> 2 * width * width;
      default -> part.operation().isFloating() ? 16 * width : width;
    };
  }

  /** Whether a query of that many gates is better off here than in a new circuit. */
  boolean suits(long gates, Bitwuzla.Preprocessing wanted) {
    return preprocessing == wanted
        && queries < MOST_QUERIES
        && axiomSize <= MOST_AXIOM_GATES
        && size <= 2 * gates + SPARE_GATES;
  }

  SolverAnswer solve(Query query, ArrayReads reads) {
    queries++;
    size += newGates(query.parts());
    reads.translate(translation);
    List<Long> assumptions = new ArrayList<>();
    for (Term constraint : query.slice()) {
      assumptions.add(translation.formula(constraint));
    }
    while (!query.isLate()) {
      Result result = bitwuzla.check(assumptions, query.deadline());
      if (result.equals(Result.UNSAT)) {
        return new SolverAnswer.Unsat();
      }
      if (result.equals(Result.UNKNOWN)) {
        break;
      }
      Model model = reads.adopt(query.current(), bitwuzla, translation);
      if (model != null) {
        return new SolverAnswer.Sat(model);
      }
      List<Term> axioms = reads.missingAxioms();
      axiomSize += newGates(Subterms.of(axioms));
      for (Term axiom : axioms) {
        bitwuzla.require(translation.formula(axiom));
      }
    }
    return new SolverAnswer.Unknown();
  }

  private long newGates(List<Term> parts) {
    long gates = 0;
    for (Term part : parts) {
      gates += built.add(part) ? gates(part) : 0;
    }
    return gates;
  }

  @Override
  public void close() {
    bitwuzla.close();
  }
}
