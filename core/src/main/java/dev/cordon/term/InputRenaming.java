package dev.cordon.term;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Copies terms onto inputs of their own, so that one formula can be used twice on a path. */
public final class InputRenaming {
  private final Terms terms;
  private final String suffix;
  private final Map<Term, Term> copies = new HashMap<>();
  private final Set<InputArray> shared = new HashSet<>();

  /** The suffix, which no other renaming may have, is added to the name of each source. */
  public InputRenaming(Terms terms, String suffix) {
    this.terms = terms;
    this.suffix = suffix;
  }

  /** Has a term replaced rather than copied, if it is an input that has not been met yet. */
  public void bind(Term input, Term replacement) {
    if (input.is(Operation.INPUT) && input.operand(0).isConstant()) {
      copies.putIfAbsent(input, replacement);
    }
  }

  /** Leaves an input as it is, and all of its source if its index is not constant. */
  public void share(Term input) {
    if (input.operand(0).isConstant()) {
      copies.put(input, input);
    } else {
      shared.add(input.source());
    }
  }

  public InputArray of(InputArray source) {
    return shared.contains(source)
        ? source
        : new InputArray(source.name() + suffix, source.width());
  }

  /** Recurses as deep as the term is. */
  public Term of(Term term) {
    Term copy = term.isConstant() ? term : copies.get(term);
    if (copy == null) {
      copy = copy(term, of(term.operand(0)));
      copies.put(term, copy);
    }
    return copy;
  }

  private Term copy(Term term, Term first) {
    return switch (term.operation()) {
      case INPUT -> terms.input(of(term.source()), first);
      case NOT -> terms.not(first);
      case ITE -> terms.ite(first, of(term.operand(1)), of(term.operand(2)));
      case EXTRACT -> terms.extract(first, term.lowestBit(), term.width());
      case CONCAT -> terms.concat(first, of(term.operand(1)));
      case ZERO_EXTEND -> terms.zeroExtend(first, term.width());
      case SIGN_EXTEND -> terms.signExtend(first, term.width());
      default ->
          term.operands().size() == 1
              ? terms.floating(term.operation(), first, term.width())
              : terms.binary(term.operation(), first, of(term.operand(1)));
    };
  }
}
