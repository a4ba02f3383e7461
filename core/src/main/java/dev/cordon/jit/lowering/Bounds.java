package dev.cordon.jit.lowering;

import static java.lang.constant.ConstantDescs.CD_long;

import dev.cordon.ir.Global;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Expression.Literal;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.code.Test;
import dev.cordon.jit.code.Test.Relation;
import dev.cordon.jit.runtime.Accesses;
import dev.cordon.jit.runtime.Arena;
import dev.cordon.jit.runtime.ObjectTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks an access and marks its card, leaving out what is certain or was done before. */
final class Bounds {
  enum Access {
    READ,
    WRITE
  }

  /** Offsets from an anchor that an access cannot leave. */
  private record Span(long from, long to) {}

  private final Unit unit;
  private final RoutineBuilder code;
  private final Pointers pointers;

  Bounds(Unit unit, Pointers pointers) {
    this.unit = unit;
    this.pointers = pointers;
    code = unit.code;
  }

  /** Stops the run unless a few bytes may be accessed, and gives their address. */
  Expression check(Place place, int bytes, Access access) {
    Expression size = Expression.of((long) bytes);
    List<Test> failures = leavesMembers(place, size);
    if (place.anchor() instanceof Place.Named object && hasFixedBounds(object, access)) {
      Expression address = checkFixed(object, place, size, failures);
      if (access == Access.WRITE && object instanceof Place.OfGlobal) {
        unit.cells.markWritten(address);
      }
      return address;
    }
    Expression anchor = place.anchor().pointer();
    Knowledge.Extent passed = unit.known.extents.getOrDefault(anchor, Knowledge.Extent.NONE);
    Span span = spanOf(place, bytes);
    Expression distance = place.distanceFromAnchor().signedTo(CD_long);
    Expression pointer =
        span == null
            ? place.pointer().unsignedTo(CD_long)
            : anchor.unsignedTo(CD_long).plus(distance);
    Expression end = pointer.plus(bytes);
    if (span == null) {
      failures.add(isBefore(anchor, pointer));
    } else if (span.from() < passed.start()) {
      failures.add(isBefore(anchor, anchor.unsignedTo(CD_long).plus(span.from())));
    }
    if (access == Access.READ && (span == null || span.to() > passed.end())) {
      failures.add(isBeyond(pointers.entryWord(anchor, ObjectTable.READ_END), end));
    }
    code.guard(failures, invalid(place));
    boolean exact = span != null && place.offset().isPresent();
    if (span != null) {
      unit.known.extents.put(anchor, passed.covering(span.from(), exact ? span.to() : span.from()));
    }
    Expression address =
        code.keep(span == null ? addressOf(place.pointer()) : addressOf(anchor).plus(distance));
    if (access == Access.WRITE) {
      if (span != null && exact) {
        checkWriteAt(place, span);
      } else {
        checkWrite(place, end, List.of(address));
      }
    }
    return address;
  }

  /**
   * Stops the run unless any number of bytes may be accessed, and gives their address. It marks no
   * card and remembers nothing, so it may stand under a condition.
   *
   * @param size a positive {@code long}
   */
  Expression checkBulk(Place place, Expression size, Access access) {
    List<Test> failures = leavesMembers(place, size);
    if (place.anchor() instanceof Place.Named object && hasFixedBounds(object, access)) {
      return checkFixed(object, place, size, failures);
    }
    Expression anchor = place.anchor().pointer();
    Expression pointer = place.pointer().unsignedTo(CD_long);
    failures.add(isBefore(anchor, pointer));
    failures.add(isBeyond(pointers.entryWord(anchor, ObjectTable.READ_END), pointer.plus(size)));
    if (access == Access.WRITE) {
      failures.add(pointers.entryWord(anchor, ObjectTable.WRITE_END).isZero());
    }
    code.guard(failures, invalid(place));
    return addressOf(place.pointer());
  }

  private boolean hasFixedBounds(Place.Named object, Access access) {
    return switch (object) {
      case Place.OfSlot slot -> slot.equals(unit.known.openSlots.get(slot.slot()));
      case Place.OfGlobal global -> access == Access.READ || global.kind() != Global.Kind.CONSTANT;
    };
  }

  private Expression checkFixed(
      Place.Named object, Place place, Expression size, List<Test> failures) {
    Expression distance = code.keep(place.distanceFromAnchor());
    Span member = memberSpan(place);
    if (member == null || member.from() < 0 || member.to() > object.size()) {
      leaves(distance, size, Expression.of(object.size()), failures);
    }
    code.guard(failures, invalid(place));
    return code.keep(object.address().plus(distance.signedTo(CD_long)));
  }

  /** One check serves neighbouring fields, as long as marking both ends marks all of them. */
  private void checkWriteAt(Place place, Span span) {
    Expression anchor = place.anchor().pointer();
    Knowledge.Extent passed = unit.known.extents.getOrDefault(anchor, Knowledge.Extent.NONE);
    if (span.from() >= passed.writtenStart() && span.to() <= passed.writtenEnd()) {
      return;
    }
    long from = Math.max(passed.start(), span.to() - (1 << Arena.CARD_BITS));
    long to = Math.min(passed.end(), from + (1 << Arena.CARD_BITS));
    checkWrite(
        place,
        anchor.unsignedTo(CD_long).plus(to),
        List.of(addressOf(anchor).plus(from), addressOf(anchor).plus(to - 1)));
    unit.known.extents.put(anchor, new Knowledge.Extent(passed.start(), passed.end(), from, to));
  }

  /** Writes to the snapshot fail the first test too, so all others are spared the marking. */
  private void checkWrite(Place place, Expression end, List<Expression> marks) {
    Expression anchor = place.anchor().pointer();
    Expression limit = pointers.entryWord(anchor, ObjectTable.WRITE_END);
    code.when(
        isBeyond(limit, end),
        () -> {
          Test outside = isBeyond(pointers.entryWord(anchor, ObjectTable.READ_END), end);
          code.guard(List.of(limit.isZero(), outside), invalid(place));
          marks.forEach(unit.cells::markWritten);
        });
  }

  private Test isBefore(Expression anchor, Expression pointer) {
    return pointer.isLessThan(pointers.entryWord(anchor, ObjectTable.START));
  }

  /** Unsigned, since the end of an access may have overflowed. */
  private static Test isBeyond(Expression limit, Expression end) {
    return new Test(Relation.BELOW, limit, end);
  }

  private Expression addressOf(Expression pointer) {
    return pointer.and(unit.world.format.addressMask()).signedTo(CD_long);
  }

  private Expression invalid(Place place) {
    return State.call(Accesses.class, "invalid", place.anchor().pointer(), unit.site());
  }

  private static @Nullable Span spanOf(Place place, int bytes) {
    return place.offset().isPresent()
        ? new Span(place.offset().getAsLong(), place.offset().getAsLong() + bytes)
        : memberSpan(place);
  }

  private static @Nullable Span memberSpan(Place place) {
    for (Place.Member member : place.members().reversed()) {
      if (member.offset().isPresent()
          && member.size() instanceof Literal size
          && size.value() >= 0) {
        return new Span(member.offset().getAsLong(), member.offset().getAsLong() + size.value());
      }
    }
    return null;
  }

  private static List<Test> leavesMembers(Place place, Expression size) {
    List<Test> failures = new ArrayList<>();
    for (Place.Member member : place.members()) {
      leaves(place.distanceFrom(member), size, member.size().unsignedTo(CD_long), failures);
    }
    return failures;
  }

  private static void leaves(
      Expression distance, Expression size, Expression bound, List<Test> failures) {
    failures.add(bound.isLessThan(size));
    failures.add(new Test(Relation.BELOW, bound.minus(size), distance.signedTo(CD_long)));
  }
}
