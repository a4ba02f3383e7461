package dev.cordon.solver.linear;

import dev.cordon.solver.linear.IntegerVariables.Variable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Makes a query smaller before the search. It narrows the variables' bounds by what must hold in
 * every case, which settles most carries, and solves the equations in integers, as the Omega test
 * does (Pugh, 1991). The solutions stay the same.
 */
final class Presolver {
  private static final int ROUNDS = 4;
  private static final int MOST_SUBSTITUTIONS = 64;
  private static final LinearFormula TRUE = LinearFormula.all();
  private static final LinearFormula FALSE = new LinearFormula.NotNegative(LinearSum.of(-1));

  private final List<Variable> variables;
  private final Map<Integer, LinearSum> solved = new HashMap<>();
  private final List<LinearFormula> choices = new ArrayList<>();
  private final SequencedMap<Integer, Integer> numbers = new LinkedHashMap<>();
  private final IdentityHashMap<LinearFormula, LinearFormula> rewritten = new IdentityHashMap<>();
  private Set<LinearSum> atoms = new LinkedHashSet<>();
  private boolean isRefuted;

  Presolver(List<Variable> original, List<LinearFormula> formulas) {
    variables = new ArrayList<>(original);
    Set<LinearFormula> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    formulas.forEach(formula -> collect(formula, seen));
    for (int round = 0; round < ROUNDS && !isRefuted; round++) {
      atoms.forEach(this::narrow);
    }
    for (int number = 0; number < variables.size(); number++) {
      if (variables.get(number).low().equals(variables.get(number).high())) {
        solved.put(number, LinearSum.of(variables.get(number).low()));
      }
    }
    substitute();
    for (int done = 0; done < MOST_SUBSTITUTIONS && !isRefuted; done++) {
      Optional<LinearSum> equation =
          atoms.stream()
              .filter(
                  sum ->
                      sum.factors().size() > 1
                          && !hasCarry(sum)
                          && atoms.contains(sum.times(BigInteger.ONE.negate())))
              .findFirst();
      if (equation.isEmpty()) {
        break;
      }
      eliminateFrom(equation.get());
    }
  }

  /** The query over {@link #variables}. */
  LinearFormula formula() {
    List<LinearFormula> parts = new ArrayList<>();
    atoms.forEach(sum -> parts.add(rewrite(new LinearFormula.NotNegative(sum))));
    choices.forEach(choice -> parts.add(rewrite(choice)));
    return isRefuted ? FALSE : new LinearFormula.All(parts);
  }

  /** A sum of the original query, over {@link #variables}. */
  LinearSum translate(LinearSum sum) {
    return sum.replacing(solved::get)
        .replacing(
            number -> LinearSum.variable(numbers.computeIfAbsent(number, _ -> numbers.size())));
  }

  /** Those that the formula and the translated sums use. */
  List<Variable> variables() {
    return numbers.keySet().stream().map(variables::get).toList();
  }

  private void collect(LinearFormula formula, Set<LinearFormula> seen) {
    if (!seen.add(formula)) {
      return;
    }
    if (formula instanceof LinearFormula.NotNegative(LinearSum sum)) {
      atoms.add(sum);
    } else if (formula instanceof LinearFormula.All(List<LinearFormula> parts)) {
      parts.forEach(part -> collect(part, seen));
    } else {
      choices.add(formula);
    }
  }

  private void narrow(LinearSum sum) {
    BigInteger slack = greatest(sum);
    isRefuted |= slack.signum() < 0;
    for (Map.Entry<Integer, BigInteger> part :
        isRefuted ? Set.<Map.Entry<Integer, BigInteger>>of() : sum.factors().entrySet()) {
      Variable old = variables.get(part.getKey());
      BigInteger reach = slack.divide(part.getValue().abs());
      BigInteger low =
          part.getValue().signum() > 0 ? old.low().max(old.high().subtract(reach)) : old.low();
      BigInteger high =
          part.getValue().signum() < 0 ? old.high().min(old.low().add(reach)) : old.high();
      variables.set(
          part.getKey(), new Variable(low, high, old.start().max(low).min(high), old.role()));
    }
  }

  private boolean hasCarry(LinearSum sum) {
    return sum.factors().keySet().stream()
        .anyMatch(number -> variables.get(number).role() == IntegerVariables.Role.CARRY);
  }

  /**
   * Solves for the variable with the least factor. Where that is not one, this is a step of
   * Euclid's algorithm.
   */
  private void eliminateFrom(LinearSum equation) {
    Map.Entry<Integer, BigInteger> least =
        Collections.min(
            equation.factors().entrySet(), Comparator.comparing(part -> part.getValue().abs()));
    int number = least.getKey();
    BigInteger factor = least.getValue();
    LinearSum shift = LinearSum.of(equation.constant().divide(factor));
    for (Map.Entry<Integer, BigInteger> part : equation.factors().entrySet()) {
      shift =
          part.getKey() == number
              ? shift
              : shift.plus(LinearSum.variable(part.getKey()).times(part.getValue().divide(factor)));
    }
    Variable old = variables.get(number);
    LinearSum rest = LinearSum.of(0);
    if (!factor.abs().equals(BigInteger.ONE)) {
      LinearSum whole = shift.plus(LinearSum.variable(number));
      BigInteger start =
          whole.replacing(each -> LinearSum.of(variables.get(each).start())).constant();
      variables.add(
          new Variable(least(whole), greatest(whole), start, IntegerVariables.Role.QUOTIENT));
      rest = LinearSum.variable(variables.size() - 1);
    }
    LinearSum value = rest.minus(shift);
    solved.replaceAll((_, known) -> known.replacing(each -> each == number ? value : null));
    solved.put(number, value);
    atoms.add(value.minus(LinearSum.of(old.low())));
    atoms.add(LinearSum.of(old.high()).minus(value));
    substitute();
  }

  private void substitute() {
    atoms =
        atoms.stream()
            .map(sum -> reduced(sum.replacing(solved::get)))
            .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private static LinearSum reduced(LinearSum sum) {
    BigInteger common = sum.factors().values().stream().reduce(BigInteger.ZERO, BigInteger::gcd);
    if (common.compareTo(BigInteger.ONE) <= 0) {
      return sum;
    }
    SortedMap<Integer, BigInteger> factors = new TreeMap<>(sum.factors());
    factors.replaceAll((_, factor) -> factor.divide(common));
    return new LinearSum(factors, LinearSum.floor(sum.constant(), common));
  }

  private LinearFormula rewrite(LinearFormula formula) {
    LinearFormula result = rewritten.get(formula);
    if (result == null) {
      result =
          switch (formula) {
            case LinearFormula.NotNegative(LinearSum original) -> {
              LinearSum sum = original.replacing(solved::get);
              yield least(sum).signum() >= 0
                  ? TRUE
                  : greatest(sum).signum() < 0
                      ? FALSE
                      : new LinearFormula.NotNegative(translate(sum));
            }
            case LinearFormula.All(List<LinearFormula> parts) ->
                joined(parts, TRUE, FALSE, LinearFormula.All::new);
            case LinearFormula.Any(List<LinearFormula> parts) ->
                joined(parts, FALSE, TRUE, LinearFormula.Any::new);
          };
      rewritten.put(formula, result);
    }
    return result;
  }

  @SuppressWarnings("ReferenceEquality")
  private LinearFormula joined(
      List<LinearFormula> parts,
      LinearFormula neutral,
      LinearFormula decisive,
      Function<List<LinearFormula>, LinearFormula> joining) {
    List<LinearFormula> open = new ArrayList<>();
    for (LinearFormula part : parts) {
      LinearFormula simpler = rewrite(part);
      if (simpler == decisive) {
        return decisive;
      }
      if (simpler != neutral) {
        open.add(simpler);
      }
    }
    return open.isEmpty() ? neutral : open.size() == 1 ? open.getFirst() : joining.apply(open);
  }

  private BigInteger least(LinearSum sum) {
    return IntegerVariables.least(sum, variables);
  }

  private BigInteger greatest(LinearSum sum) {
    return least(sum.times(BigInteger.ONE.negate())).negate();
  }
}
