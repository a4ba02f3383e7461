package dev.cordon.solver.linear;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds rational values within bounds on variables and on sums of them, by the simplex method of
 * Dutertre and de Moura (2006) with Bland's rule. Each bound has the level of the search that set
 * it, and a contradiction names the levels that take part in it.
 */
final class SimplexTableau {
  private record Bound(BigInteger value, int level) {}

  private record Change(Unknown unknown, @Nullable Bound low, @Nullable Bound high) {}

  /** A variable or a sum. Either it has a column and a whole value, or its row gives its value. */
  private static final class Unknown {
    final int number;
    @Nullable Bound low;
    @Nullable Bound high;
    int column = -1;

    /** The value times the divisor, which is the sum of the columns times these factors. */
    BigInteger scaled = BigInteger.ZERO;

    BigInteger divisor = BigInteger.ONE;
    BigInteger[] row = {};

    Unknown(int number) {
      this.number = number;
    }

    int compareTo(Bound bound) {
      return scaled.compareTo(bound.value.multiply(divisor));
    }
  }

  private final List<Unknown> unknowns = new ArrayList<>();
  private final Unknown[] columns;
  private final Map<SortedMap<Integer, BigInteger>, Unknown> sums = new HashMap<>();
  private final Deque<Change> changes = new ArrayDeque<>();
  private long work;

  SimplexTableau(List<IntegerVariables.Variable> variables) {
    columns = new Unknown[variables.size()];
    for (IntegerVariables.Variable variable : variables) {
      Unknown unknown = new Unknown(unknowns.size());
      unknown.low = new Bound(variable.low(), 0);
      unknown.high = new Bound(variable.high(), 0);
      unknown.scaled = variable.start();
      unknown.column = unknown.number;
      columns[unknown.column] = unknown;
      unknowns.add(unknown);
    }
  }

  /** About how many multiplications it has made. */
  long work() {
    return work;
  }

  BigInteger floorOf(int variable) {
    return LinearSum.floor(unknowns.get(variable).scaled, unknowns.get(variable).divisor);
  }

  boolean isWhole(int variable) {
    return unknowns.get(variable).scaled.mod(unknowns.get(variable).divisor).signum() == 0;
  }

  /** The difference of two variables rounded down; null if it is whole. */
  @Nullable BigInteger floorOfFraction(int one, int other) {
    Unknown first = unknowns.get(one);
    Unknown second = unknowns.get(other);
    BigInteger divisor = first.divisor.multiply(second.divisor);
    BigInteger scaled =
        first.scaled.multiply(second.divisor).subtract(second.scaled.multiply(first.divisor));
    return scaled.mod(divisor).signum() == 0 ? null : LinearSum.floor(scaled, divisor);
  }

  int mark() {
    return changes.size();
  }

  /** Takes back the bounds that were set after the mark. */
  void undo(int mark) {
    while (changes.size() > mark) {
      Change change = changes.pop();
      change.unknown.low = change.low;
      change.unknown.high = change.high;
    }
  }

  /**
   * Requires a sum of whole numbers not to be negative. Returns a contradiction, if that is one.
   */
  @Nullable BitSet require(LinearSum sum, int level) {
    if (sum.factors().isEmpty()) {
      return sum.constant().signum() < 0 ? levelsOf(new Bound(BigInteger.ZERO, level)) : null;
    }
    BigInteger common = sum.factors().values().stream().reduce(BigInteger.ZERO, BigInteger::gcd);
    boolean isLower = sum.factors().firstEntry().getValue().signum() > 0;
    SortedMap<Integer, BigInteger> factors = new TreeMap<>(sum.factors());
    factors.replaceAll((_, factor) -> factor.divide(isLower ? common : common.negate()));
    BigInteger room = LinearSum.floor(sum.constant(), common);
    Bound bound = new Bound(isLower ? room.negate() : room, level);
    Unknown unknown =
        factors.size() == 1
            ? unknowns.get(factors.firstKey())
            : sums.computeIfAbsent(factors, this::addRow);
    int inward = isLower ? 1 : -1;
    Bound same = isLower ? unknown.low : unknown.high;
    Bound opposite = isLower ? unknown.high : unknown.low;
    if (same != null && inward * Integer.signum(bound.value.compareTo(same.value)) <= 0) {
      return null;
    }
    if (opposite != null && inward * Integer.signum(bound.value.compareTo(opposite.value)) > 0) {
      return levelsOf(bound, opposite);
    }
    changes.push(new Change(unknown, unknown.low, unknown.high));
    unknown.low = isLower ? bound : unknown.low;
    unknown.high = isLower ? unknown.high : bound;
    if (unknown.column >= 0 && inward * unknown.compareTo(bound) < 0) {
      move(unknown, bound.value);
    }
    return null;
  }

  /** Brings every value within its bounds, or returns a contradiction. */
  @Nullable BitSet settle() {
    for (int i = 0; i < unknowns.size(); i++) {
      Unknown unknown = unknowns.get(i);
      boolean isLow = unknown.low != null && unknown.compareTo(unknown.low) < 0;
      Bound broken = isLow ? unknown.low : unknown.high;
      work++;
      if (broken == null || (!isLow && unknown.compareTo(broken) <= 0)) {
        continue;
      }
      BitSet blocking = levelsOf(broken);
      Unknown free = null;
      for (Unknown column : columns) {
        int sign = unknown.row[column.column].signum();
        Bound limit = (sign > 0) == isLow ? column.high : column.low;
        if (sign != 0 && limit != null && column.compareTo(limit) == 0) {
          blocking.set(limit.level);
        } else if (sign != 0 && (free == null || column.number < free.number)) {
          free = column;
        }
      }
      if (free == null) {
        return blocking;
      }
      pivot(unknown, free, broken.value);
      i = -1;
    }
    return null;
  }

  private Unknown addRow(SortedMap<Integer, BigInteger> factors) {
    Unknown sum = new Unknown(unknowns.size());
    sum.row = new BigInteger[columns.length];
    Arrays.fill(sum.row, BigInteger.ZERO);
    factors.forEach(
        (variable, factor) -> {
          Unknown part = unknowns.get(variable);
          if (part.column >= 0) {
            sum.row[part.column] = sum.row[part.column].add(factor.multiply(sum.divisor));
          } else {
            addMultiple(sum, factor.multiply(sum.divisor), part);
          }
        });
    evaluate(sum);
    unknowns.add(sum);
    return sum;
  }

  private void move(Unknown column, BigInteger value) {
    BigInteger distance = value.subtract(column.scaled);
    column.scaled = value;
    for (Unknown other : unknowns) {
      if (other.column < 0) {
        other.scaled = other.scaled.add(other.row[column.column].multiply(distance));
      }
    }
    work += unknowns.size();
  }

  /** Gives the column of one unknown to another, which takes this value. */
  private void pivot(Unknown leaving, Unknown entering, BigInteger value) {
    int column = entering.column;
    BigInteger factor = leaving.row[column];
    entering.row = leaving.row;
    entering.row[column] = leaving.divisor.negate();
    entering.divisor = factor.abs();
    for (int i = 0; factor.signum() > 0 && i < columns.length; i++) {
      entering.row[i] = entering.row[i].negate();
    }
    entering.column = -1;
    leaving.column = column;
    leaving.scaled = value;
    leaving.divisor = BigInteger.ONE;
    columns[column] = leaving;
    evaluate(entering);
    for (Unknown other : unknowns) {
      if (other.column < 0 && other.number != entering.number && other.row[column].signum() != 0) {
        BigInteger weight = other.row[column];
        other.row[column] = BigInteger.ZERO;
        addMultiple(other, weight, entering);
        evaluate(other);
      }
    }
  }

  /** Adds a multiple of another's value to a row, before that is divided by its divisor. */
  private void addMultiple(Unknown target, BigInteger weight, Unknown part) {
    BigInteger[] row = target.row;
    target.divisor = target.divisor.multiply(part.divisor);
    BigInteger common = target.divisor;
    for (int i = 0; i < row.length; i++) {
      if (row[i].signum() != 0 || part.row[i].signum() != 0) {
        row[i] = row[i].multiply(part.divisor).add(part.row[i].multiply(weight));
        common = common.equals(BigInteger.ONE) ? common : common.gcd(row[i]);
        work += 4;
      }
    }
    for (int i = 0; !common.equals(BigInteger.ONE) && i < row.length; i++) {
      row[i] = row[i].divide(common);
    }
    target.divisor = target.divisor.divide(common);
  }

  private void evaluate(Unknown unknown) {
    unknown.scaled = BigInteger.ZERO;
    for (int i = 0; i < columns.length; i++) {
      if (unknown.row[i].signum() != 0) {
        unknown.scaled = unknown.scaled.add(unknown.row[i].multiply(columns[i].scaled));
      }
    }
  }

  private static BitSet levelsOf(Bound... bounds) {
    BitSet levels = new BitSet();
    for (Bound bound : bounds) {
      levels.set(bound.level);
    }
    return levels;
  }
}
