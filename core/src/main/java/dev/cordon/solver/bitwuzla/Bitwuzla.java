package dev.cordon.solver.bitwuzla;

import dev.cordon.number.FloatFormat;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sosy_lab.java_smt.solvers.bitwuzla.api.BitwuzlaNativeJNI;
import org.sosy_lab.java_smt.solvers.bitwuzla.api.Kind;
import org.sosy_lab.java_smt.solvers.bitwuzla.api.Option;
import org.sosy_lab.java_smt.solvers.bitwuzla.api.Result;
import org.sosy_lab.java_smt.solvers.bitwuzla.api.RoundingMode;
import org.sosy_lab.java_smt.solvers.bitwuzla.api.Terminator;

/**
 * One native solver, and the handles of its terms and sorts, all freed by {@link #close}.
 *
 * <p>This calls the binding's JNI layer. Its wrapper objects enter one list for the whole JVM,
 * which every thread locks and which is searched at each release. The JNI layer takes a wrapper
 * beside each handle only to keep that alive, so null is passed.
 */
final class Bitwuzla implements AutoCloseable {
  static {
    System.loadLibrary("bitwuzlaj");
  }

  /** Rewriting a whole query pays for floats, and slows the many similar integer queries down. */
  enum Preprocessing {
    ON,
    OFF
  }

  private static final class Alarm extends Terminator {
    private long deadline;

    @Override
    public boolean terminate() {
      return System.nanoTime() - deadline >= 0;
    }

    long handle() {
      return getCPtr(this);
    }
  }

  private final long manager = BitwuzlaNativeJNI.new_TermManager();
  private final Alarm alarm = new Alarm();
  private final List<Long> terms = new ArrayList<>();
  private final Map<Integer, Long> vectorSorts = new HashMap<>();
  private final long solver;

  Bitwuzla(Preprocessing preprocessing) {
    long options = BitwuzlaNativeJNI.new_Options__SWIG_0();
    BitwuzlaNativeJNI.Options_set__SWIG_3(options, null, Option.PRODUCE_MODELS.swigValue(), 1);
    // Abstracting wide products costs many times what it saves where one factor is constant.
    BitwuzlaNativeJNI.Options_set__SWIG_3(options, null, Option.ABSTRACTION.swigValue(), 0);
    BitwuzlaNativeJNI.Options_set__SWIG_3(
        options, null, Option.PREPROCESS.swigValue(), preprocessing == Preprocessing.ON ? 1 : 0);
    solver = BitwuzlaNativeJNI.new_Bitwuzla__SWIG_0(manager, null, options, null);
    BitwuzlaNativeJNI.delete_Options(options);
    BitwuzlaNativeJNI.Bitwuzla_configure_terminator(solver, null, alarm.handle(), null);
  }

  long variable(int width) {
    return own(BitwuzlaNativeJNI.TermManager_mk_const(manager, null, sort(width), null, "v"));
  }

  long constant(int width, BigInteger value) {
    return own(
        BitwuzlaNativeJNI.TermManager_mk_bv_value__SWIG_0(
            manager, null, sort(width), null, value.toString(16), (short) 16));
  }

  long rounding(RoundingMode mode) {
    return own(BitwuzlaNativeJNI.TermManager_mk_rm_value(manager, null, mode.swigValue()));
  }

  long apply(Kind kind, long a) {
    return own(
        BitwuzlaNativeJNI.TermManager_mk_term__SWIG_0(manager, null, kind.swigValue(), a, null));
  }

  long apply(Kind kind, long a, long b) {
    return own(
        BitwuzlaNativeJNI.TermManager_mk_term__SWIG_3(
            manager, null, kind.swigValue(), a, null, b, null));
  }

  long apply(Kind kind, long a, long b, long c) {
    return own(
        BitwuzlaNativeJNI.TermManager_mk_term__SWIG_6(
            manager, null, kind.swigValue(), a, null, b, null, c, null));
  }

  long extend(Kind kind, long a, int extraBits) {
    return own(
        BitwuzlaNativeJNI.TermManager_mk_term__SWIG_1(
            manager, null, kind.swigValue(), a, null, extraBits));
  }

  long extract(long a, int low, int width) {
    return own(
        BitwuzlaNativeJNI.TermManager_mk_term__SWIG_2(
            manager, null, Kind.BV_EXTRACT.swigValue(), a, null, low + width - 1, low));
  }

  long toInteger(Kind kind, long rounding, long real, int width) {
    return own(
        BitwuzlaNativeJNI.TermManager_mk_term__SWIG_4(
            manager, null, kind.swigValue(), rounding, null, real, null, width));
  }

  long toFloat(Kind kind, long rounding, long a, FloatFormat format) {
    return own(
        BitwuzlaNativeJNI.TermManager_mk_term__SWIG_5(
            manager,
            null,
            kind.swigValue(),
            rounding,
            null,
            a,
            null,
            format.exponentBits(),
            format.precision()));
  }

  void require(long formula) {
    BitwuzlaNativeJNI.Bitwuzla_assert_formula(solver, null, formula, null);
  }

  /** Whether what is required can hold with the assumptions, unless the deadline comes first. */
  Result check(List<Long> assumptions, long deadline) {
    alarm.deadline = deadline;
    long vector = BitwuzlaNativeJNI.new_Vector_Term__SWIG_0();
    try {
      for (long assumption : assumptions) {
        BitwuzlaNativeJNI.Vector_Term_doAdd__SWIG_0(vector, null, assumption, null);
      }
      return Result.swigToEnum(
          BitwuzlaNativeJNI.Bitwuzla_check_sat__SWIG_0(solver, null, vector, null));
    } finally {
      BitwuzlaNativeJNI.delete_Vector_Term(vector);
    }
  }

  /** The value of a bit vector of at most 64 bits, after a satisfiable check. */
  long value(long term) {
    long value = BitwuzlaNativeJNI.Bitwuzla_get_value(solver, null, term, null);
    String digits = BitwuzlaNativeJNI.Term_to_bv(value, null);
    BitwuzlaNativeJNI.delete_Term(value);
    return Long.parseUnsignedLong(digits, 2);
  }

  private long own(long term) {
    terms.add(term);
    return term;
  }

  private long sort(int width) {
    Long sort = vectorSorts.get(width);
    if (sort == null) {
      sort = BitwuzlaNativeJNI.TermManager_mk_bv_sort(manager, null, width);
      vectorSorts.put(width, sort);
    }
    return sort;
  }

  @Override
  public void close() {
    BitwuzlaNativeJNI.delete_Bitwuzla(solver);
    for (long term : terms.reversed()) {
      BitwuzlaNativeJNI.delete_Term(term);
    }
    for (long sort : vectorSorts.values()) {
      BitwuzlaNativeJNI.delete_Sort(sort);
    }
    BitwuzlaNativeJNI.delete_TermManager(manager);
    alarm.delete();
  }
}
