package dev.cordon.number;

/**
 * The functions of {@code enum cordon_function}, in its order. They use {@link StrictMath}, so that
 * a finding replays on every machine; the last bit may differ from glibc's.
 */
public enum MathFunction {
  SQRT,
  FLOOR,
  CEIL,
  RINT,
  SIN,
  COS,
  TAN,
  ASIN,
  ACOS,
  ATAN,
  ATAN2,
  SINH,
  COSH,
  TANH,
  EXP,
  EXPM1,
  LOG,
  LOG10,
  LOG1P,
  POW,
  CBRT,
  HYPOT,
  FMOD,
  REMAINDER;

  /** The value as C defines it. Functions of one argument ignore {@code y}. */
  public double apply(double x, double y) {
    return switch (this) {
      case SQRT -> StrictMath.sqrt(x);
      case FLOOR -> StrictMath.floor(x);
      case CEIL -> StrictMath.ceil(x);
      case RINT -> StrictMath.rint(x);
      case SIN -> StrictMath.sin(x);
      case COS -> StrictMath.cos(x);
      case TAN -> StrictMath.tan(x);
      case ASIN -> StrictMath.asin(x);
      case ACOS -> StrictMath.acos(x);
      case ATAN -> StrictMath.atan(x);
      case ATAN2 -> StrictMath.atan2(x, y);
      case SINH -> StrictMath.sinh(x);
      case COSH -> StrictMath.cosh(x);
      case TANH -> StrictMath.tanh(x);
      case EXP -> StrictMath.exp(x);
      case EXPM1 -> StrictMath.expm1(x);
      case LOG -> StrictMath.log(x);
      case LOG10 -> StrictMath.log10(x);
      case LOG1P -> StrictMath.log1p(x);
      case POW -> x == 1 || (x == -1 && Double.isInfinite(y)) ? 1 : StrictMath.pow(x, y);
      case CBRT -> StrictMath.cbrt(x);
      case HYPOT -> StrictMath.hypot(x, y);
      case FMOD -> x % y;
      case REMAINDER -> StrictMath.IEEEremainder(x, y);
    };
  }
}
