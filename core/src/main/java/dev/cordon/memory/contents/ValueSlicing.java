package dev.cordon.memory.contents;

import dev.cordon.memory.object.AddressPart;
import dev.cordon.memory.object.Origin;
import dev.cordon.memory.object.Origin.Provenance;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.object.Value.Unset;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts, joins and picks values, keeping their origins and their uninitialised bits. */
public final class ValueSlicing {
  /** A mixture of more parts of addresses than this forgets the oldest. */
  private static final int MAX_PARTS = 16;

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

  /** The addresses that a value was computed from. */
  public List<AddressPart> partsOf(Value value) {
    if (value.origin() instanceof Provenance provenance) {
      return List.of(AddressPart.whole(provenance, path.target().addressMap().addressBits()));
    }
    return value.origin() instanceof Origin.Fragment fragment ? fragment.parts() : List.of();
  }

  /**
   * The same for the {@code width} bits of the value from {@code low} on, which may be negative.
   */
  public List<AddressPart> partsOf(Value value, int low, int width) {
    if (value.origin() == null) {
      return List.of();
    }
    return partsOf(value).stream().map(part -> part.cut(low, width)).toList();
  }

  /** The value for a number that was computed from these parts of addresses. */
  public Value derived(Term number, List<AddressPart> parts, @Nullable Unset unset) {
    List<AddressPart> kept =
        parts.isEmpty() ? parts : parts.stream().filter(part -> part.bits() != 0).toList();
    if (kept.isEmpty()) {
      return new Value(number, null, unset);
    }
    Provenance first = kept.getFirst().source();
    if (kept.size() == 1
        && kept.getFirst().isPointer()
        && number.width() == first.object().size().width()) {
      return new Value(terms.sub(number, path.addressOf(first.object())), first, unset);
    }
    return new Value(
        number,
        new Origin.Fragment(kept.subList(Math.max(0, kept.size() - MAX_PARTS), kept.size())),
        unset);
  }

  /** Some bits of a value. */
  public Value cut(Value value, int low, int width) {
    if (width == value.width()) {
      return value;
    }
    Unset unset = value.unset();
    return derived(
        terms.extract(number(value), low, width),
        partsOf(value, low, width),
        unset == null ? null : unset.with(terms.extract(unset.mask(), low, width)));
  }

  /** Some bytes of a value, counted in the order in which they lie in memory. */
  public Value bytesOf(Value value, int first, int count) {
    int low = path.target().isBigEndian() ? value.width() - (first + count) * 8 : first * 8;
    return cut(value, low, count * 8);
  }

  /** The value of two that lie side by side in memory. */
  Value append(Value earlier, Value later) {
    return path.target().isBigEndian() ? join(earlier, later) : join(later, earlier);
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
        partsOf(value),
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
        AddressPart.union(partsOf(low), partsOf(high, -low.width(), bits.width())),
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
}
