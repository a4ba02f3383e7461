package dev.cordon.solver.constraint;

import dev.cordon.term.Model;
import dev.cordon.term.Operation;
import dev.cordon.term.Term;

/** Terms that can be given any value: inputs, and the numbers that several of them make up. */
public final class FreeVariables {
  private FreeVariables() {}

  public static boolean isVariable(Term term) {
    return term.is(Operation.INPUT)
        || (term.is(Operation.CONCAT)
            && term.isNarrow()
            && isVariable(term.operand(0))
            && isVariable(term.operand(1)));
  }

  /** The model with the variable's inputs set, at the indices that the model gives them. */
  public static Model assign(Model model, Term variable, long value) {
    if (variable.is(Operation.CONCAT)) {
      Term low = variable.operand(1);
      return assign(assign(model, low, value), variable.operand(0), value >>> low.width());
    }
    long index = model.evaluate(variable.operand(0)).value();
    return model.get(variable.source(), index) == value
        ? model
        : model.with(variable.source(), index, value);
  }
}
