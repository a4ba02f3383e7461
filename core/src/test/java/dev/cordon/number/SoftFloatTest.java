package dev.cordon.number;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.number.FloatText.Form;
import dev.cordon.number.SoftFloat.Order;
import dev.cordon.number.SoftFloat.Rounding;
import java.math.BigInteger;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SoftFloatTest {
  private static final double[] EDGES = {
    0,
    0.5,
    1,
    1.5,
    2.5,
    Double.MIN_VALUE,
    Double.MIN_NORMAL,
    Double.MAX_VALUE,
    Double.POSITIVE_INFINITY,
    Double.NaN
  };

  @Property(seed = "1", tries = 3000)
  void agreesWithDoubles(@ForAll long seed) {
    Random random = new Random(seed);
    double x = sample(random);
    double y = sample(random);
    BigInteger a = bits(x);
    BigInteger b = bits(y);
    assertThat(SoftFloat.add(64, a, b)).isEqualTo(bits(x + y));
    assertThat(SoftFloat.subtract(64, a, b)).isEqualTo(bits(x - y));
    assertThat(SoftFloat.multiply(64, a, b)).isEqualTo(bits(x * y));
    assertThat(SoftFloat.divide(64, a, b)).isEqualTo(bits(x / y));
    assertThat(SoftFloat.squareRoot(64, a)).isEqualTo(bits(Math.sqrt(x)));
    assertThat(SoftFloat.roundToIntegral(64, a, Rounding.DOWN)).isEqualTo(bits(Math.floor(x)));
    assertThat(SoftFloat.roundToIntegral(64, a, Rounding.UP)).isEqualTo(bits(Math.ceil(x)));
    assertThat(SoftFloat.roundToIntegral(64, a, Rounding.NEAREST)).isEqualTo(bits(Math.rint(x)));
    assertThat(SoftFloat.compare(64, a, b) == Order.LESS).isEqualTo(x < y);
    assertThat(SoftFloat.compare(64, a, b) == Order.EQUAL).isEqualTo(x == y);
    assertThat(SoftFloat.convert(64, a, 32).intValue()).isEqualTo(Float.floatToIntBits((float) x));
    assertThat(SoftFloat.convert(80, SoftFloat.convert(64, a, 80), 64)).isEqualTo(a);
    assertThat(SoftFloat.fromInteger(64, BigInteger.valueOf(seed))).isEqualTo(bits((double) seed));
  }

  @Property(seed = "2", tries = 500)
  void textReadsBackAsTheSameFloat(@ForAll long seed) {
    BigInteger value = bits(Math.abs(sample(new Random(seed))));
    for (char conversion : "aAeg".toCharArray()) {
      String text = FloatText.format(value, 64, conversion, 17, Form.PLAIN);
      assertThat(FloatText.parse(text, 64)).as(text).isEqualTo(value);
    }
  }

  @Example
  void textIsSpeltAsByGlibc() {
    assertThat(FloatText.format(bits(2.5), 64, 'f', 0, Form.ALTERNATE)).isEqualTo("2.");
    assertThat(FloatText.format(bits(0), 64, 'e', -1, Form.PLAIN)).isEqualTo("0.000000e+00");
    assertThat(FloatText.format(bits(999999.5), 64, 'G', -1, Form.PLAIN)).isEqualTo("1E+06");
    assertThat(FloatText.format(bits(1200), 64, 'g', -1, Form.ALTERNATE)).isEqualTo("1200.00");
    assertThat(FloatText.format(bits(1.5), 64, 'a', 0, Form.PLAIN)).isEqualTo("0x2p+0");
    assertThat(FloatText.format(FloatText.parse("1", 80), 80, 'a', -1, Form.PLAIN))
        .isEqualTo("0x8p-3");
    assertThat(FloatText.parse("1e-99999999999999999999", 64)).isEqualTo(bits(0));
  }

  private static double sample(Random random) {
    return switch (random.nextInt(3)) {
      case 0 -> Math.copySign(EDGES[random.nextInt(EDGES.length)], random.nextGaussian());
      case 1 -> Math.scalb(random.nextGaussian(), random.nextInt(-4, 56));
      default -> Double.longBitsToDouble(random.nextLong());
    };
  }

  private static BigInteger bits(double value) {
    return new BigInteger(Long.toUnsignedString(Double.doubleToLongBits(value)));
  }
}
