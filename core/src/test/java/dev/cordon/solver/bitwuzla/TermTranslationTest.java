package dev.cordon.solver.bitwuzla;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.solver.constraint.Subterms;
import dev.cordon.term.InputArray;
import dev.cordon.term.Model;
import dev.cordon.term.RandomTerms;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.sosy_lab.java_smt.solvers.bitwuzla.api.Kind;
import org.sosy_lab.java_smt.solvers.bitwuzla.api.Result;

/** With its inputs fixed, Bitwuzla allows a term the evaluator's value and no other. */
class TermTranslationTest {
  private static final int[] FLOAT_WIDTHS = {32, 64, 80, 128};
  private static final double[] EDGES = {
    0,
    -0.0,
    0.5,
    -0.5,
    -1,
    1.5,
    2.5,
    255.5,
    256,
    -128.5,
    -129,
    0x1p31,
    -0x1p31,
    0x1p63,
    0x1p64,
    Double.MIN_VALUE,
    Double.MAX_VALUE,
    Double.NEGATIVE_INFINITY,
    Double.NaN
  };

  private final Terms terms = new Terms();
  private final InputArray words = new InputArray("word", 64);

  @Property(seed = "1", tries = 200)
  void integers(@ForAll long seed) {
    RandomTerms expressions = new RandomTerms(terms, new Random(seed));
    for (int step = 0; step < 10; step++) {
      assertAgreement(expressions.next().term(), expressions.models().getFirst());
    }
  }

  @Property(seed = "2", tries = 40)
  void floats(@ForAll long seed) {
    Random random = new Random(seed);
    int width = FLOAT_WIDTHS[random.nextInt(4)];
    int otherWidth = FLOAT_WIDTHS[random.nextInt(4)];
    int integerWidth = 8 << random.nextInt(5);
    Model model = Model.EMPTY;
    for (int word = 0; word < 4; word += 2) {
      Term edge = Term.constant(64, Double.doubleToLongBits(EDGES[random.nextInt(EDGES.length)]));
      BigInteger bits =
          random.nextInt(3) == 0
              ? new BigInteger(width, random)
              : terms.floatToFloat(edge, width).unsigned();
      model =
          model
              .with(words, word, bits.longValue())
              .with(words, word + 1, bits.shiftRight(64).longValue());
    }
    Term a = terms.resize(terms.concat(terms.input(words, 1), terms.input(words, 0)), width);
    Term b = terms.resize(terms.concat(terms.input(words, 3), terms.input(words, 2)), width);
    for (Term term :
        List.of(
            terms.fadd(a, b),
            terms.fsub(a, b),
            terms.fmul(a, b),
            terms.fdiv(a, b),
            terms.feq(a, b),
            terms.flt(a, b),
            terms.fle(a, b),
            terms.funordered(a, b),
            terms.fsqrt(a),
            terms.ffloor(a),
            terms.fceil(a),
            terms.frint(a),
            terms.floatToFloat(a, otherWidth),
            terms.floatToSigned(a, integerWidth),
            terms.floatToUnsigned(a, integerWidth),
            terms.signedToFloat(terms.resize(a, integerWidth), otherWidth),
            terms.unsignedToFloat(terms.resize(a, integerWidth), otherWidth))) {
      assertAgreement(term, model);
    }
  }

  private static void assertAgreement(Term term, Model model) {
    for (Kind relation : List.of(Kind.EQUAL, Kind.DISTINCT)) {
      try (Bitwuzla bitwuzla = new Bitwuzla(Bitwuzla.Preprocessing.ON)) {
        TermTranslation translation = new TermTranslation(bitwuzla);
        for (Term input : Subterms.inputs(Subterms.of(List.of(term)))) {
          long value = translation.vector(model.evaluate(input));
          bitwuzla.require(bitwuzla.apply(Kind.EQUAL, translation.vector(input), value));
        }
        long expected = translation.vector(model.evaluate(term));
        bitwuzla.require(bitwuzla.apply(relation, translation.vector(term), expected));
        assertThat(bitwuzla.check(List.of(), System.nanoTime() + Duration.ofMinutes(1).toNanos()))
            .as("%s is %s", term, model.evaluate(term))
            .isEqualTo(relation.equals(Kind.EQUAL) ? Result.SAT : Result.UNSAT);
      }
    }
  }
}
