package dev.cordon.memory.rules;

import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Primitive.Access;
import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.object.ByteRanges;
import dev.cordon.memory.object.Lifetime;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Origin;
import dev.cordon.memory.object.Origin.Member;
import dev.cordon.memory.object.Origin.Provenance;
import dev.cordon.memory.object.ProtectedRange;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.UnsignedRange;
import dev.cordon.memory.object.Value;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Specification;
import dev.cordon.property.Violation;
import dev.cordon.target.AddressRange;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which use, access and free is valid, and which property it breaks otherwise. */
public final class SafetyRules {

  private final ExecutionContext execution;
  private final Terms terms;
  private final OverrunListener overruns;

  public SafetyRules(ExecutionContext execution) {
    this.execution = execution;
    this.terms = execution.terms();
    this.overruns =
        execution instanceof OverrunListener listener ? listener : OverrunListener.HALTING;
  }

  /** Halts if a value has an uninitialised bit where it is used, as in "decides a branch". */
  public void checkInitialised(Value value, String use) {
    Value.Unset unset = value.unset();
    if (unset != null && execution.decide(isNonZero(unset.mask()))) {
      throw Halt.by(new Fault.Uninitialised(use, unset));
    }
  }

  /**
   * Halts unless the access is valid (C17 6.5.3.2, 6.2.4, 6.5.6).
   *
   * @return the pointer with a {@link Provenance}, or null if the size is zero, which needs none
   */
  public @Nullable Value checkAccess(Value address, Term size, Access access) {
    if (size.isZero()) {
      return null;
    }
    Value pointer = resolve(address, FaultKind.INVALID_POINTER);
    if (!(pointer.origin() instanceof Provenance provenance)) {
      if (liesIn(pointer.bits(), execution.target().memoryMap().mapped())
          && execution.decide(isNonZero(size))) {
        throw Halt.unsupported("an access that is not volatile to a device or to flash memory");
      }
      return forbid(size, new Fault.WildAccess(wildKind(pointer), access, pointer.bits(), size));
    }
    MemoryObject object = provenance.object();
    Term offset = pointer.bits();
    FaultKind obstacle = whyInaccessible(object, access);
    if (obstacle != null) {
      return forbid(size, new Fault.BadAccess(obstacle, access, object, offset, size, null));
    }
    for (Member member = provenance.member(); member != null; member = member.outer()) {
      if (member.poolBlock() != null
          && execution.memory().lifetimeOf(member.poolBlock()) != Lifetime.LIVE) {
        return forbid(
            size,
            new Fault.BadAccess(FaultKind.USE_AFTER_FREE, access, object, offset, size, member));
      }
    }
    if (leaves(offset, size, object.size())) {
      FaultKind kind = overflowKind(object);
      throw Halt.by(new Fault.BadAccess(kind, access, object, offset, size, null));
    }
    for (Member member = provenance.member(); member != null; member = member.outer()) {
      if (leaves(terms.sub(offset, member.start()), size, member.size())) {
        if (member.isWholeArray()) {
          throw Halt.by(
              new Fault.BadAccess(overflowKind(object), access, object, offset, size, member));
        }
        FaultKind kind =
            member.poolBlock() != null ? FaultKind.HEAP_BUFFER_OVERFLOW : FaultKind.MEMBER_OVERFLOW;
        overruns.overran(new Fault.BadAccess(kind, access, object, offset, size, member));
        break;
      }
    }
    if (touchesPoison(object, offset, size)) {
      throw Halt.by(
          new Fault.BadAccess(FaultKind.USE_AFTER_POISON, access, object, offset, size, null));
    }
    for (ProtectedRange range : execution.memory().protectedRanges(object)) {
      if ((access == Access.WRITE || !range.isReadable()) && meets(offset, size, range)) {
        FaultKind kind =
            range.isReadable() ? FaultKind.WRITE_TO_CONSTANT : FaultKind.INVALID_POINTER;
        throw Halt.by(new Fault.BadAccess(kind, access, object, offset, size, null));
      }
    }
    return pointer;
  }

  private boolean touchesPoison(MemoryObject object, Term offset, Term size) {
    ByteRanges poisoned = execution.memory().poisonOf(object);
    if (poisoned.isEmpty()) {
      return false;
    }
    Term end = terms.add(offset, size);
    Term touches = Term.FALSE;
    for (UnsignedRange range : poisoned.ranges()) {
      Term startsInTime = terms.ule(offset, Term.constant(offset.width(), range.last()));
      touches =
          terms.or(
              touches,
              terms.and(
                  startsInTime, terms.ult(Term.constant(offset.width(), range.first()), end)));
    }
    return execution.decide(terms.and(isNonZero(size), touches));
  }

  /** Halts if two valid ranges share a byte (C17 7.24.2.1). */
  public void checkApart(
      Value target, Term targetSize, Value source, Term sourceSize, Primitive.Overlap allowed) {
    if (!(target.origin() instanceof Provenance to
        && source.origin() instanceof Provenance from
        && to.object().equals(from.object()))) {
      return;
    }
    Term overlaps = overlap(target.bits(), targetSize, source.bits(), sourceSize);
    if (allowed == Primitive.Overlap.DISJOINT_OR_SAME) {
      overlaps = terms.and(overlaps, terms.ne(target.bits(), source.bits()));
    }
    if (execution.decide(overlaps)) {
      throw Halt.by(new Fault.Overlap(to.object(), target.bits(), source.bits()));
    }
  }

  /**
   * Halts unless {@code free(pointer)} is allowed (C17 7.22.3.3).
   *
   * @return the block, or null for a null pointer
   */
  public @Nullable MemoryObject checkFree(Value address) {
    Value pointer = resolve(address, FaultKind.FREE_OF_INVALID_POINTER);
    Term offset = pointer.bits();
    if (!(pointer.origin() instanceof Provenance provenance)) {
      if (execution.decide(isNonZero(offset))) {
        throw Halt.by(new Fault.BadFree(FaultKind.FREE_OF_INVALID_POINTER, null, offset));
      }
      return null;
    }
    MemoryObject object = provenance.object();
    if (object.storage() != Storage.HEAP) {
      throw Halt.by(new Fault.BadFree(FaultKind.FREE_OF_NON_HEAP, object, offset));
    }
    if (execution.memory().lifetimeOf(object) != Lifetime.LIVE) {
      throw Halt.by(new Fault.BadFree(FaultKind.DOUBLE_FREE, object, offset));
    }
    if (execution.decide(isNonZero(offset))) {
      throw Halt.by(new Fault.BadFree(FaultKind.INTERIOR_FREE, object, offset));
    }
    return object;
  }

  /** The function that a call through this pointer enters; halts if it is none. */
  public Function checkCall(Value address) {
    Value pointer = resolve(address, FaultKind.INVALID_CALL);
    if (pointer.origin() instanceof Provenance provenance
        && provenance.object().symbol() instanceof Function function
        && !execution.decide(isNonZero(pointer.bits()))) {
      return function;
    }
    boolean isNull = pointer.origin() == null && pointer.bits().isZero();
    String message =
        isNull ? "call through a null pointer" : "call through a pointer to no function";
    throw Halt.by(new Fault.Crash(FaultKind.INVALID_CALL, message, null));
  }

  /**
   * A number mixed from several addresses belongs to the one of their objects that it points to.
   */
  private Value resolve(Value address, FaultKind ifGarbage) {
    checkNoGarbage(address, ifGarbage);
    checkInitialised(address, "is used as an address");
    if (!(address.origin() instanceof Origin.Fragment fragment)) {
      return address;
    }
    for (Provenance source : Origin.sourcesOf(fragment)) {
      Term offset = terms.sub(address.bits(), execution.addressOf(source.object()));
      if (execution.decide(terms.ule(offset, source.object().size()))) {
        return new Value(offset, source, null);
      }
    }
    return Value.of(address.bits());
  }

  /** An address that is made from garbage may point anywhere. */
  public void checkNoGarbage(Value address, FaultKind kind) {
    Value.Unset unset = address.unset();
    if (unset != null
        && unset.cause() == Value.Unset.Cause.GARBAGE
        && execution.specification().checks(kind.property())
        && execution.decide(isNonZero(unset.mask()))) {
      throw Halt.by(new Fault.Crash(kind, "an address is made from " + unset.variable(), null));
    }
  }

  private @Nullable FaultKind whyInaccessible(MemoryObject object, Access access) {
    if (object.symbol() instanceof Global global
        && global.definition().kind() == Global.Kind.MISSING) {
      throw Halt.unsupported("the variable '" + global.name() + "', which has no definition here,");
    }
    if (object.storage() == Storage.FUNCTION) {
      return FaultKind.INVALID_POINTER;
    }
    if (object.storage() == Storage.CONSTANT && access == Access.WRITE) {
      return FaultKind.WRITE_TO_CONSTANT;
    }
    return switch (execution.memory().lifetimeOf(object)) {
      case LIVE -> null;
      case FREED -> FaultKind.USE_AFTER_FREE;
      case OUT_OF_SCOPE -> FaultKind.USE_AFTER_SCOPE;
      case RETURNED -> FaultKind.USE_AFTER_RETURN;
    };
  }

  /** Whether some byte of the access lies outside the first {@code bound} bytes. */
  private boolean leaves(Term offset, Term size, Term bound) {
    Term fits = terms.and(terms.ule(size, bound), terms.ule(offset, terms.sub(bound, size)));
    return !fits.isTrue() && execution.decide(terms.and(isNonZero(size), terms.not(fits)));
  }

  private boolean meets(Term offset, Term size, ProtectedRange range) {
    Term start = Term.constant(Long.SIZE, range.start());
    Term length = Term.constant(Long.SIZE, range.end() - range.start());
    return execution.decide(
        overlap(terms.resize(offset, Long.SIZE), terms.resize(size, Long.SIZE), start, length));
  }

  /** Whether an address lies in one of the ranges. */
  public boolean liesIn(Term address, List<AddressRange> ranges) {
    Term isInside = Term.FALSE;
    for (AddressRange range : ranges) {
      Term offset = terms.sub(address, Term.constant(address.width(), range.first()));
      isInside =
          terms.or(
              isInside,
              terms.ule(offset, Term.constant(address.width(), range.last() - range.first())));
    }
    return execution.decide(isInside);
  }

  /** Whether two ranges of one object share a byte. */
  public Term overlap(Term one, Term oneSize, Term other, Term otherSize) {
    return terms.and(
        terms.and(isNonZero(oneSize), isNonZero(otherSize)),
        terms.or(
            terms.ult(terms.sub(one, other), otherSize),
            terms.ult(terms.sub(other, one), oneSize)));
  }

  private @Nullable Value forbid(Term size, Fault fault) {
    if (execution.decide(isNonZero(size))) {
      throw Halt.by(fault);
    }
    return null;
  }

  private FaultKind wildKind(Value pointer) {
    UnsignedRange range = execution.range(pointer.bits());
    return Long.compareUnsigned(range.last(), execution.target().addressMap().nullPageEnd()) < 0
        ? FaultKind.NULL_DEREFERENCE
        : FaultKind.INVALID_POINTER;
  }

  /** Like libFuzzer, a native run keeps a fuzz target's input on the heap. */
  private static FaultKind overflowKind(MemoryObject object) {
    boolean isFuzzInput =
        object.storage() == Storage.GLOBAL
            && object.symbol() == null
            && object.name().equals(Violation.FUZZ_INPUT);
    return switch (isFuzzInput ? Storage.HEAP : object.storage()) {
      case HEAP -> FaultKind.HEAP_BUFFER_OVERFLOW;
      case STACK -> FaultKind.STACK_BUFFER_OVERFLOW;
      case GLOBAL, CONSTANT, FUNCTION -> FaultKind.GLOBAL_BUFFER_OVERFLOW;
    };
  }

  private Term isNonZero(Term term) {
    return terms.ne(term, Term.constant(term.width(), 0));
  }

  /**
   * That every live object has a size below the greatest signed number. Only SV-COMP's rules allow
   * others.
   */
  public Term lacksHugeObjects() {
    Term lacks = Term.TRUE;
    if (execution.specification().rules() == Specification.Rules.SV_COMP) {
      for (MemoryObject object : execution.memory().liveObjects()) {
        lacks =
            execution
                .terms()
                .and(
                    lacks,
                    execution.terms().sle(Term.constant(object.size().width(), 0), object.size()));
      }
    }
    return lacks;
  }
}
