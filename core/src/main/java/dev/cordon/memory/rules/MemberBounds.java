package dev.cordon.memory.rules;

import dev.cordon.ir.ArrayMember;
import dev.cordon.ir.Instruction;
import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.object.Origin.Member;
import dev.cordon.memory.object.Origin.Provenance;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.Value;
import dev.cordon.property.Specification;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Bounds a pointer by the array member that it was derived from, under the strict rules. */
public final class MemberBounds {
  private final ExecutionContext execution;
  private final boolean enabled;

  public MemberBounds(ExecutionContext execution) {
    this.execution = execution;
    this.enabled = execution.specification().rules() == Specification.Rules.STRICT;
  }

  /** Bounds a pointer to the start of an array member by that member. */
  public Value narrow(Value pointer, Term size, Instruction.Narrow narrow) {
    if (!enabled || !(pointer.origin() instanceof Provenance provenance)) {
      return pointer;
    }
    Member outer = provenance.member();
    if (outer != null && outer.start().equals(pointer.bits()) && outer.size().equals(size)) {
      return pointer;
    }
    if (narrow.mayBeFlexible()
        && hasExtraRoom(
            provenance, execution.terms().add(pointer.bits(), size), narrow.padding())) {
      return pointer;
    }
    return bounded(pointer, provenance, new Member(pointer.bits(), size, narrow.member(), outer));
  }

  /**
   * Whether a struct's block goes on after its last member, and not just for the struct's padding.
   */
  private boolean hasExtraRoom(Provenance provenance, Term memberEnd, long padding) {
    Terms terms = execution.terms();
    Member outer = provenance.member();
    boolean isInPool = outer != null && outer.poolBlock() != null;
    if (!isInPool && provenance.object().storage() != Storage.HEAP) {
      return false;
    }
    Term blockEnd =
        outer != null && isInPool
            ? terms.add(outer.start(), outer.size())
            : provenance.object().size();
    Term structEnd = terms.add(memberEnd, Term.constant(memberEnd.width(), padding));
    return execution.decide(
        terms.and(terms.ult(memberEnd, blockEnd), terms.ne(blockEnd, structEnd)));
  }

  /** Lifts the bounds that are arrays of a struct which starts where the pointer points. */
  public Value widen(Value pointer, List<ArrayMember> arrays) {
    if (!(pointer.origin() instanceof Provenance provenance) || provenance.member() == null) {
      return pointer;
    }
    Member member = provenance.member();
    while (member != null && isOneOf(member, pointer.bits(), arrays)) {
      member = member.outer();
    }
    return bounded(pointer, provenance, member);
  }

  private boolean isOneOf(Member member, Term structStart, List<ArrayMember> arrays) {
    if (member.poolBlock() != null) {
      return false;
    }
    Terms terms = execution.terms();
    Term place = terms.sub(member.start(), structStart);
    for (ArrayMember array : arrays) {
      if (array.hasAnySize()
          && execution.decide(terms.eq(place, Term.constant(place.width(), array.offset())))) {
        return true;
      }
    }
    if (!member.size().isConstant()) {
      return false;
    }
    long size = member.size().value();
    if (!place.isConstant()) {
      long end = 0;
      for (ArrayMember array : arrays) {
        end = array.size() >= size ? Math.max(end, array.offset() + array.size()) : end;
      }
      if (!execution.decide(terms.ult(place, Term.constant(place.width(), end)))) {
        return false;
      }
      place = execution.concretize(place);
    }
    return ArrayMember.anyAt(arrays, place.signedValue(), size);
  }

  private static Value bounded(Value pointer, Provenance provenance, @Nullable Member member) {
    return new Value(pointer.bits(), new Provenance(provenance.object(), member), pointer.unset());
  }
}
