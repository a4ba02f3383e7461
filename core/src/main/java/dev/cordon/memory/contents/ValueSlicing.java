package dev.cordon.memory.contents;

import dev.cordon.memory.object.Origin;
import dev.cordon.memory.object.Origin.Provenance;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.object.Value.Unset;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts, joins and picks values, keeping their origins and their uninitialised bits. */
public final class ValueSlicing {
  /** A mixture of more addresses than this forgets the oldest. */
  private static final int MAX_SOURCES = 8;

  private final SymbolicPath path;
  private final Terms terms;

  public ValueSlicing(SymbolicPath path) {
    this.path = path;
    this.terms = path.terms();
  }

  /** The number that the program sees: for a pointer, its address. */
  public Term number(Value value) {
    return value.origin() instanceof Provenance provenance
        ? terms.add(path.addressOf(provenance.object()), value.bits())
        : value.bits();
  }

  /** The value for a number that was computed from the addresses of these objects. */
  public Value derived(Term number, List<Provenance> sources, @Nullable Unset unset) {
    if (sources.isEmpty()) {
      return new Value(number, null, unset);
    }
    Provenance only = sources.getFirst();
    if (sources.size() == 1 && number.width() == only.object().size().width()) {
      return new Value(terms.sub(number, path.addressOf(only.object())), only, unset);
    }
    List<Provenance> kept =
        sources.subList(Math.max(0, sources.size() - MAX_SOURCES), sources.size());
    return new Value(number, new Origin.Fragment(List.copyOf(kept)), unset);
  }

  /** Some bits of a value. */
  public Value cut(Value value, int low, int width) {
    if (width == value.width()) {
      return value;
    }
    Unset unset = value.unset();
    return derived(
        terms.extract(number(value), low, width),
        Origin.sourcesOf(value.origin()),
        unset == null ? null : unset.with(terms.extract(unset.mask(), low, width)));
  }

  /** Cuts or zero-extends. */
  public Value resize(Value value, int width) {
    return width <= value.width()
        ? cut(value, 0, width)
        : join(Value.of(width - value.width(), 0), value);
  }

  /** Cuts or sign-extends. */
  public Value resizeSigned(Value value, int width) {
    if (width <= value.width()) {
      return cut(value, 0, width);
    }
    Unset unset = value.unset();
    return derived(
        terms.signExtend(number(value), width),
        Origin.sourcesOf(value.origin()),
        unset == null ? null : unset.with(terms.signExtend(unset.mask(), width)));
  }

  Value join(Value high, Value low) {
    Term bits =
        high.origin() == null && high.bits().isZero()
            ? terms.zeroExtend(number(low), high.width() + low.width())
            : terms.concat(number(high), number(low));
    if (high.isPlain() && low.isPlain()) {
      return Value.of(bits);
    }
    Unset blamed = low.unset() != null ? low.unset() : high.unset();
    return derived(
        bits,
        union(Origin.sourcesOf(low.origin()), Origin.sourcesOf(high.origin())),
        blamed == null ? null : blamed.with(terms.concat(high.unsetMask(), low.unsetMask())));
  }

  /** One of two values. The path splits only where their origins differ. */
  public Value choose(Term condition, Value ifTrue, Value ifFalse) {
    boolean sameOrigin =
        ifTrue.origin() == null
            ? ifFalse.origin() == null
            : ifTrue.origin().equals(ifFalse.origin());
    if (condition.isConstant() || !sameOrigin) {
      return path.decide(condition) ? ifTrue : ifFalse;
    }
    Unset blamed = ifTrue.unset() != null ? ifTrue.unset() : ifFalse.unset();
    return new Value(
        terms.ite(condition, ifTrue.bits(), ifFalse.bits()),
        ifTrue.origin(),
        blamed == null
            ? null
            : blamed.with(terms.ite(condition, ifTrue.unsetMask(), ifFalse.unsetMask())));
  }

  /** Whether two values without an origin are certainly the same. */
  static boolean same(Value one, Value other) {
    return one.bits().equals(other.bits()) && one.unsetMask().equals(other.unsetMask());
  }

  public static List<Provenance> union(List<Provenance> left, List<Provenance> right) {
    List<Provenance> all = new ArrayList<>(left);
    all.addAll(without(right, left));
    return all;
  }

  /** The sources whose object is not among the others. */
  public static List<Provenance> without(List<Provenance> sources, List<Provenance> others) {
    List<Provenance> rest = new ArrayList<>(sources);
    for (Provenance removed : others) {
      rest.removeIf(source -> source.object().equals(removed.object()));
    }
    return rest;
  }
}
