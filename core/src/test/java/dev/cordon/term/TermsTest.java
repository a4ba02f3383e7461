package dev.cordon.term;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.term.RandomTerms.Expression;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TermsTest {
  private final Terms terms = new Terms();
  private final InputArray ints = new InputArray("int", 32);
  private final Term x = terms.input(ints, 0);
  private final Term y = terms.input(ints, 1);

  @Property(seed = "1", tries = 2000)
  void simplificationKeepsValuesAndItsBoundsHold(@ForAll long seed) {
    RandomTerms expressions = new RandomTerms(terms, new Random(seed));
    for (int step = 0; step < 30; step++) {
      Expression expression = expressions.next();
      Term term = expression.term();
      List<BigInteger> values =
          expressions.models().stream().map(model -> model.evaluate(term).unsigned()).toList();
      assertThat(values)
          .as("%s", term)
          .isEqualTo(expression.values())
          .allMatch(value -> !term.isNarrow() || term.range().contains(value.longValue()))
          .allMatch(
              value -> value.signum() == 0 || value.getLowestSetBit() >= term.trailingZeros());
    }
  }

  @Example
  void bytesReassembleToTheSameTerm() {
    Term character = terms.zeroExtend(terms.resize(x, 8), 32);
    for (Term whole :
        List.of(
            x,
            terms.signExtend(x, 64),
            terms.zeroExtend(terms.add(x, y), 64),
            terms.add(character, number(1)),
            terms.or(x, number(1)),
            terms.mul(x, number(256)),
            terms.ite(terms.ult(x, y), number(5), number(700)))) {
      int top = whole.width() - 8;
      Term upward = terms.extract(whole, 0, 8);
      Term downward = terms.extract(whole, top, 8);
      for (int bit = 8; bit <= top; bit += 8) {
        upward = terms.concat(terms.extract(whole, bit, 8), upward);
        downward = terms.concat(downward, terms.extract(whole, top - bit, 8));
      }
      assertThat(List.of(upward, downward)).containsOnly(whole);
    }
  }

  @Example
  void addressArithmeticCancels() {
    assertThat(terms.sub(terms.add(terms.add(x, number(4)), y), x))
        .isEqualTo(terms.add(y, number(4)));
    assertThat(terms.xor(terms.xor(x, y), x)).isEqualTo(y);
    assertThat(terms.eq(terms.add(x, number(3)), number(5))).isEqualTo(terms.eq(x, number(2)));
    assertThat(terms.eq(terms.mul(x, number(4)), number(6))).isEqualTo(Term.FALSE);
  }

  @Property(seed = "2", tries = 300)
  void aChainOfChoicesComparesAsItsValueDoes(@ForAll long seed) {
    Random random = new Random(seed);
    Model model = Model.EMPTY.with(ints, 0, random.nextInt(-2, 6));
    Term chain = x;
    for (int link = 1; link < 30; link++) {
      Term taken = terms.eq(terms.input(ints, link), number(1));
      Term arm = number(random.nextInt(-2, 6));
      chain =
          random.nextBoolean()
              ? terms.ite(taken, arm, chain)
              : terms.ite(terms.ult(terms.input(ints, link), number(-1)), chain, arm);
      model = model.with(ints, link, random.nextInt(12) == 0 ? random.nextInt(-1, 2) : 0);
    }
    Term bound = number(random.nextInt(-2, 6));
    for (Operation order : List.of(Operation.EQ, Operation.ULT, Operation.SLT)) {
      assertThat(model.evaluate(terms.binary(order, chain, bound)))
          .isEqualTo(terms.binary(order, model.evaluate(chain), bound));
    }
  }

  @Example
  void aConditionSurvivesBeingAnInt() {
    Term less = terms.slt(x, y);
    assertThat(terms.ne(terms.zeroExtend(less, 32), number(0))).isEqualTo(less);
  }

  @Example
  void aChangedModelLeavesItsOriginalAlone() {
    // The first two indices have the same hash.
    Model first = Model.EMPTY.with(ints, 0, 7).with(ints, -1, 8).with(ints, 1, 9);
    Model second = first.with(ints, 0, -1);
    assertThat(first.entries(ints)).isEqualTo(Map.of(0L, 7L, -1L, 8L, 1L, 9L));
    assertThat(second.entries(ints)).isEqualTo(Map.of(0L, 0xffffffffL, -1L, 8L, 1L, 9L));
    assertThat(second.sources()).containsExactly(ints);
  }

  private static Term number(long value) {
    return Term.constant(32, value);
  }
}
