package dev.cordon.term;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BinaryOperator;

/**
 * Random integer terms that share their parts, each with the values that it must have under a few
 * models. Those are computed here from the definitions, without the code under test.
 */
public final class RandomTerms {
  /** A term, and its unsigned value under each of the models. */
  public record Expression(Term term, List<BigInteger> values) {}

  private static final int[] WIDTHS = {1, 3, 8, 8, 16, 32, 32, 64, 64, 128};
  private static final int MODELS = 12;

  private final Terms terms;
  private final Random random;
  private final List<Model> models = new ArrayList<>();
  private final List<Expression> pool = new ArrayList<>();
  private final int[] widths;

  public RandomTerms(Terms terms, Random random) {
    this.terms = terms;
    this.random = random;
    widths = random.ints(2, 0, WIDTHS.length).map(i -> WIDTHS[i]).toArray();
    while (models.size() < MODELS) {
      models.add(Model.EMPTY);
    }
    for (int index = 0; index < 3; index++) {
      InputArray source = new InputArray("in", Math.min(widths[index % 2], Long.SIZE));
      List<BigInteger> values = new ArrayList<>();
      for (int i = 0; i < MODELS; i++) {
        values.add(number(source.width()));
        models.set(i, models.get(i).with(source, index, values.get(i).longValue()));
      }
      pool.add(new Expression(terms.input(source, index), values));
    }
  }

  public List<Model> models() {
    return models;
  }

  public Expression next() {
    int width = widths[random.nextInt(2)];
    Expression a = pick(width);
    Expression b = pick(width);
    Expression made =
        switch (random.nextInt(11)) {
          case 0, 1, 2 -> arithmetic(a, b, width);
          case 3, 4 -> bitwise(a, b, width);
          case 5, 6 -> comparison(a, b, width);
          case 7 -> choice(pick(1), a, b);
          case 8 -> read(pick(2));
          default -> reshape(pool.get(random.nextInt(pool.size())), b);
        };
    pool.add(made);
    return made;
  }

  public Expression condition() {
    Expression a = next();
    return comparison(a, pick(a.term.width()), a.term.width());
  }

  private Expression arithmetic(Expression a, Expression b, int w) {
    Term s = a.term;
    Term t = b.term;
    BigInteger minusOne = BigInteger.ONE.negate();
    return switch (random.nextInt(14)) {
      case 0, 1, 2, 3 -> of(terms.add(s, t), a, b, BigInteger::add);
      case 4, 5, 6 -> of(terms.sub(s, t), a, b, BigInteger::subtract);
      case 7, 8 -> of(terms.mul(s, t), a, b, BigInteger::multiply);
      case 9 -> of(terms.udiv(s, t), a, b, (x, y) -> y.signum() == 0 ? minusOne : x.divide(y));
      case 10 -> of(terms.urem(s, t), a, b, (x, y) -> y.signum() == 0 ? x : x.mod(y));
      case 11 ->
          of(
              terms.sdiv(s, t),
              a,
              b,
              (x, y) ->
                  y.signum() == 0
                      ? BigInteger.valueOf(x.testBit(w - 1) ? 1 : -1)
                      : signed(x, w).divide(signed(y, w)));
      case 12 ->
          of(
              terms.srem(s, t),
              a,
              b,
              (x, y) -> y.signum() == 0 ? x : signed(x, w).remainder(signed(y, w)));
      default -> of(terms.neg(s), a, b, (x, _) -> x.negate());
    };
  }

  private Expression bitwise(Expression a, Expression b, int w) {
    Term s = a.term;
    Term t = b.term;
    BigInteger all = BigInteger.valueOf(w);
    return switch (random.nextInt(8)) {
      case 0, 1 -> of(terms.and(s, t), a, b, BigInteger::and);
      case 2 -> of(terms.or(s, t), a, b, BigInteger::or);
      case 3 -> of(terms.xor(s, t), a, b, BigInteger::xor);
      case 4 -> of(terms.shl(s, t), a, b, (x, y) -> x.shiftLeft(y.min(all).intValue()));
      case 5 -> of(terms.lshr(s, t), a, b, (x, y) -> x.shiftRight(y.min(all).intValue()));
      case 6 ->
          of(terms.ashr(s, t), a, b, (x, y) -> signed(x, w).shiftRight(y.min(all).intValue()));
      default -> of(terms.not(s), a, b, (x, _) -> x.not());
    };
  }

  private Expression comparison(Expression a, Expression b, int w) {
    Term s = a.term;
    Term t = b.term;
    return switch (random.nextInt(6)) {
      case 0 -> of(terms.eq(s, t), a, b, (x, y) -> bit(x.equals(y)));
      case 1 -> of(terms.ne(s, t), a, b, (x, y) -> bit(!x.equals(y)));
      case 2 -> of(terms.ult(s, t), a, b, (x, y) -> bit(x.compareTo(y) < 0));
      case 3 -> of(terms.ule(s, t), a, b, (x, y) -> bit(x.compareTo(y) <= 0));
      case 4 -> of(terms.slt(s, t), a, b, (x, y) -> bit(signed(x, w).compareTo(signed(y, w)) < 0));
      default ->
          of(terms.sle(s, t), a, b, (x, y) -> bit(signed(x, w).compareTo(signed(y, w)) <= 0));
    };
  }

  /** An input at an index that depends on input. */
  private Expression read(Expression index) {
    InputArray source = pool.getFirst().term.source();
    List<BigInteger> values = new ArrayList<>();
    for (int i = 0; i < MODELS; i++) {
      long value = models.get(i).get(source, index.values.get(i).longValue());
      values.add(wrap(BigInteger.valueOf(value), source.width()));
    }
    return new Expression(terms.input(source, terms.resize(index.term, Long.SIZE)), values);
  }

  private Expression choice(Expression condition, Expression a, Expression b) {
    List<BigInteger> values = new ArrayList<>();
    for (int i = 0; i < MODELS; i++) {
      values.add((condition.values.get(i).testBit(0) ? a : b).values.get(i));
    }
    return new Expression(terms.ite(condition.term, a.term, b.term), values);
  }

  private Expression reshape(Expression a, Expression b) {
    int width = a.term.width();
    if (random.nextBoolean() && width <= Long.SIZE && b.term.isNarrow()) {
      return of(terms.concat(a.term, b.term), a, b, (x, y) -> x.shiftLeft(b.term.width()).or(y));
    }
    int low = random.nextInt(width);
    Term part = terms.extract(a.term, low, 1 + random.nextInt(width - low));
    return of(part, a, a, (x, _) -> x.shiftRight(low));
  }

  private Expression pick(int width) {
    if (random.nextInt(3) == 0) {
      BigInteger number = number(width);
      return of(Term.constant(width, number), pool.getFirst(), pool.getFirst(), (_, _) -> number);
    }
    int reach = random.nextBoolean() ? 3 : pool.size();
    Expression a = pool.get(pool.size() - 1 - random.nextInt(reach));
    int from = a.term.width();
    return from < width && random.nextBoolean()
        ? of(terms.signExtend(a.term, width), a, a, (x, _) -> signed(x, from))
        : of(terms.resize(a.term, width), a, a, (x, _) -> x);
  }

  private BigInteger number(int width) {
    BigInteger small = BigInteger.valueOf(random.nextInt(-2, 3));
    return wrap(
        switch (random.nextInt(6)) {
          case 0 -> small;
          case 1, 2 -> BigInteger.valueOf(random.nextInt(-4, 12));
          case 3 -> small.add(BigInteger.ONE.shiftLeft(width - 1));
          case 4 -> small.add(BigInteger.ONE.shiftLeft(random.nextInt(width)));
          default -> new BigInteger(width, random);
        },
        width);
  }

  private static Expression of(
      Term term, Expression a, Expression b, BinaryOperator<BigInteger> meaning) {
    List<BigInteger> values = new ArrayList<>();
    for (int i = 0; i < MODELS; i++) {
      values.add(wrap(meaning.apply(a.values.get(i), b.values.get(i)), term.width()));
    }
    return new Expression(term, values);
  }

  private static BigInteger wrap(BigInteger value, int width) {
    return value.mod(BigInteger.ONE.shiftLeft(width));
  }

  private static BigInteger signed(BigInteger value, int width) {
    return value.testBit(width - 1) ? value.subtract(BigInteger.ONE.shiftLeft(width)) : value;
  }

  private static BigInteger bit(boolean truth) {
    return truth ? BigInteger.ONE : BigInteger.ZERO;
  }
}
