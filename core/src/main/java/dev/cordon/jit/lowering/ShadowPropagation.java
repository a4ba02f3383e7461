package dev.cordon.jit.lowering;

import dev.cordon.ir.Operator;
import dev.cordon.jit.code.Condition;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Expression.Local;
import dev.cordon.jit.code.RoutineBuilder;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which bits are uninitialised, by the interpreter's rules. */
final class ShadowPropagation {
  private final FunctionContext context;
  private final RoutineBuilder code;

  /** For a shadow that is zero exactly when some others are, those others. */
  private final Map<Expression, List<Expression>> causes = new HashMap<>();

  ShadowPropagation(FunctionContext context) {
    this.context = context;
    code = context.code;
  }

  /** The shadow of a value that nothing has written. */
  Expression unwritten(int bits) {
    return code.keep(
        Expression.of(Expression.carrier(bits), context.hasShadows() ? -1 : 0).cut(bits));
  }

  /** The shadow of a value, or zero if a check has already shown that. */
  Expression of(JitValue value) {
    return isClear(value.shadow()) ? value.shadow().literal(0) : value.shadow();
  }

  /**
   * The same value, with a branch on its shadow. While that has always been zero, the JVM's
   * optimiser takes it for a constant, and drops all arithmetic on shadows that follows from it.
   */
  JitValue usuallyInitialised(JitValue value) {
    Expression shadow = value.shadow();
    if (context.tier == Tier.QUICK || shadow.is(0)) {
      return value;
    }
    Expression guessed = code.keep(shadow.isZero().choose(shadow.literal(0), shadow));
    return new JitValue(value.bits(), guessed, value.place());
  }

  /** Stops the run unless the value is initialised. */
  Expression require(JitValue value) {
    List<Expression> open = openCauses(List.of(value.shadow()));
    if (!open.isEmpty()) {
      code.guard(List.of(union(open).isNotZero()), context.stop("uninitialised"));
      for (Expression cause : open) {
        if (cause instanceof Local local) {
          context.known.clearShadows.set(local.index());
        }
      }
    }
    return value.bits();
  }

  Expression binary(Operator operator, JitValue left, JitValue right, int bits) {
    Expression a = of(left);
    Expression b = of(right);
    Expression either = a.or(b);
    return switch (operator) {
      case AND -> code.keep(either.and(left.bits().or(a)).and(right.bits().or(b)));
      case OR -> code.keep(either.and(left.bits().not().or(a)).and(right.bits().not().or(b)));
      case XOR -> caused(either, a, b);
      case ADD, SUB, MUL, POINTER_ADD ->
          caused(either.or(either.literal(0).minus(either)).cut(bits), a, b);
      case EQ, NE -> {
        Expression none = Expression.of(0);
        Condition undecided = left.bits().xor(right.bits()).and(either.not()).isZero();
        yield code.keep(either.isZero().choose(none, undecided.choose(Expression.of(1), none)));
      }
      default -> all(bits, a, b);
    };
  }

  /** All bits if any of the given shadows has one. */
  Expression all(int bits, Expression... shadows) {
    List<Expression> open = openCauses(List.of(shadows));
    Expression none = Expression.of(Expression.carrier(bits), 0);
    return open.isEmpty()
        ? none
        : caused(union(open).isZero().choose(none, none.not().cut(bits)), shadows);
  }

  /** Keeps a shadow that is zero exactly when all of the others are. */
  Expression caused(Expression shadow, Expression... others) {
    List<Expression> open = openCauses(List.of(others));
    Expression kept = code.keep(shadow);
    if (!kept.equals(shadow) && open.size() <= 8) {
      causes.put(kept, open);
    }
    return kept;
  }

  private boolean isClear(Expression shadow) {
    return openCauses(List.of(shadow)).isEmpty();
  }

  private List<Expression> openCauses(List<Expression> shadows) {
    Set<Expression> open = new LinkedHashSet<>();
    for (Expression shadow : shadows) {
      open.addAll(causes.getOrDefault(shadow, List.of(shadow)));
    }
    open.removeIf(context.known::isClear);
    return List.copyOf(open);
  }

  private static Expression union(List<Expression> shadows) {
    int widest = shadows.stream().mapToInt(Expression::carrierBits).max().orElseThrow();
    Expression union = Expression.of(Expression.carrier(widest), 0);
    for (Expression shadow : shadows) {
      union = union.or(shadow.signedTo(union.type()));
    }
    return union;
  }
}
