package dev.cordon.jit.code;

import dev.cordon.jit.code.Expression.Literal;

/** A comparison of two numbers with the same carrier. */
public record Condition(Relation relation, Expression left, Expression right) {
  /** {@link #BELOW} and {@link #NOT_BELOW} are unsigned. */
  public enum Relation {
    EQUAL,
    NOT_EQUAL,
    LESS,
    NOT_LESS,
    BELOW,
    NOT_BELOW
  }

  public Condition negated() {
    Relation opposite =
        switch (relation) {
          case EQUAL -> Relation.NOT_EQUAL;
          case NOT_EQUAL -> Relation.EQUAL;
          case LESS -> Relation.NOT_LESS;
          case NOT_LESS -> Relation.LESS;
          case BELOW -> Relation.NOT_BELOW;
          case NOT_BELOW -> Relation.BELOW;
        };
    return new Condition(opposite, left, right);
  }

  /** Whether the test is known to hold without running it. */
  public boolean isCertain() {
    return left instanceof Literal a
        && right instanceof Literal b
        && switch (relation) {
          case EQUAL -> a.value() == b.value();
          case NOT_EQUAL -> a.value() != b.value();
          case LESS -> a.value() < b.value();
          case NOT_LESS -> a.value() >= b.value();
          case BELOW -> Long.compareUnsigned(a.value(), b.value()) < 0;
          case NOT_BELOW -> Long.compareUnsigned(a.value(), b.value()) >= 0;
        };
  }

  public boolean isImpossible() {
    return negated().isCertain();
  }

  public Expression choose(Expression ifTrue, Expression ifFalse) {
    if (isCertain() || ifTrue.equals(ifFalse)) {
      return ifTrue;
    }
    return isImpossible()
        ? ifFalse
        : new Expression.Conditional(ifTrue.type(), this, ifTrue, ifFalse);
  }
}
