package dev.cordon.term;

import org.jspecify.annotations.Nullable;

/**
 * Compares a constant with a chain of choices between constants, such as the length of a string,
 * and gives a condition on the chain's own conditions. These are conjoined from the first on, so
 * that comparisons of one chain with many constants share their terms.
 */
final class ChainComparisons {
  private static final int MOST_LINKS = 512;
  private static final int MOST_NESTED = 8;
  private static final int MEMO_SIZE = 4096;

  private record Memo(Operation operation, Term chain, Term constant, Term result) {}

  private final Terms terms;

  /**
   * A loop asks the same of one chain in every iteration, and each answer takes a walk along it.
   */
  private final @Nullable Memo[] memos = new Memo[MEMO_SIZE];

  private int nested;

  ChainComparisons(Terms terms) {
    this.terms = terms;
  }

  /** The comparison, or null if the term is no chain or has too many changes of outcome. */
  @Nullable Term compare(Operation operation, Term chain, Term constant) {
    if (!isLink(chain) || nested == MOST_NESTED) {
      return null;
    }
    int slot = (chain.hashCode() ^ constant.hashCode()) & (MEMO_SIZE - 1);
    Memo memo = memos[slot];
    if (memo != null
        && memo.operation == operation
        && memo.chain.equals(chain)
        && memo.constant.equals(constant)) {
      return memo.result;
    }
    nested++;
    Term result = walk(operation, chain, constant);
    nested--;
    memos[slot] = new Memo(operation, chain, constant, result);
    return result;
  }

  /** Takes the first links, as long as their constants compare alike. */
  private Term walk(Operation operation, Term chain, Term constant) {
    Term outcome = terms.binary(operation, constantArm(chain), constant);
    Term passed = Term.TRUE;
    Term rest = chain;
    int links = 0;
    do {
      boolean first = rest.operand(1).isConstant();
      passed = terms.and(passed, first ? terms.not(rest.operand(0)) : rest.operand(0));
      rest = rest.operand(first ? 2 : 1);
    } while (++links < MOST_LINKS
        && isLink(rest)
        && terms.binary(operation, constantArm(rest), constant).equals(outcome));
    return terms.ite(passed, terms.binary(operation, rest, constant), outcome);
  }

  private static boolean isLink(Term term) {
    return term.is(Operation.ITE) && constantArm(term).isConstant();
  }

  private static Term constantArm(Term link) {
    return link.operand(link.operand(1).isConstant() ? 1 : 2);
  }
}
