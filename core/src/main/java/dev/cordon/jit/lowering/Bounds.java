package dev.cordon.jit.lowering;

import static java.lang.constant.ConstantDescs.CD_long;

import dev.cordon.ir.Global;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Expression.Literal;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.code.Test;
import dev.cordon.jit.code.Test.Relation;
import dev.cordon.jit.runtime.Accesses;
import dev.cordon.jit.runtime.ObjectTable;
import java.util.ArrayList;
import java.util.List;

/** Checks an access, leaving out what is certain or was checked before. */
final class Bounds {
  enum Access {
    READ,
    WRITE
  }

  private final Unit unit;
  private final RoutineBuilder code;
  private final Pointers pointers;

  Bounds(Unit unit, Pointers pointers) {
    this.unit = unit;
    this.pointers = pointers;
    code = unit.code;
  }

  /**
   * Stops the run unless the bytes may be accessed, and gives their location in the process.
   *
   * @param size a positive {@code long}; only with a literal is the check remembered
   */
  Expression check(Place place, Expression size, Access access) {
    List<Test> failures = new ArrayList<>();
    for (Place.Member member : place.members()) {
      leaves(place.distanceFrom(member), size, member.size().unsignedTo(CD_long), failures);
    }
    Expression location;
    if (place.anchor() instanceof Place.Named object && hasFixedBounds(object, access)) {
      Expression distance = code.keep(place.distanceFromAnchor());
      leaves(distance, size, Expression.of(object.size()), failures);
      location = object.location().plus(distance.signedTo(CD_long));
    } else {
      leavesEntry(place, size, access, failures);
      location =
          place.offset().isPresent()
              ? locate(place.anchor().pointer()).plus(place.offset().getAsLong())
              : locate(place.pointer());
    }
    code.guard(
        failures, State.call(Accesses.class, "invalid", place.anchor().pointer(), unit.site()));
    return code.keep(location);
  }

  /** Whether writing there can change what the snapshot holds of the heap and the globals. */
  boolean mayBeInSnapshot(Place place) {
    return !(place.anchor() instanceof Place.OfSlot);
  }

  private boolean hasFixedBounds(Place.Named object, Access access) {
    return switch (object) {
      case Place.OfSlot slot -> slot.equals(unit.known.openSlots.get(slot.slot()));
      case Place.OfGlobal global -> access == Access.READ || global.kind() != Global.Kind.CONSTANT;
    };
  }

  private void leavesEntry(Place place, Expression size, Access access, List<Test> failures) {
    Expression anchor = place.anchor().pointer();
    Expression pointer = place.pointer().unsignedTo(CD_long);
    int end = access == Access.READ ? ObjectTable.READ_END : ObjectTable.WRITE_END;
    Test before = pointer.isLessThan(pointers.entryWord(anchor, ObjectTable.START));
    Test after = pointers.entryWord(anchor, end).minus(size).isLessThan(pointer);
    if (place.offset().isEmpty() || !(size instanceof Literal length)) {
      failures.addAll(List.of(before, after));
      return;
    }
    long from = place.offset().getAsLong();
    long to = from + length.value();
    Knowledge.Extent passed = unit.known.extents.getOrDefault(anchor, Knowledge.Extent.NONE);
    if (from < passed.start()) {
      failures.add(before);
    }
    if (to > (access == Access.READ ? passed.readEnd() : passed.writeEnd())) {
      failures.add(after);
    }
    unit.known.extents.put(
        anchor,
        new Knowledge.Extent(
            Math.min(from, passed.start()),
            Math.max(to, passed.readEnd()),
            access == Access.WRITE ? Math.max(to, passed.writeEnd()) : passed.writeEnd()));
  }

  private static void leaves(
      Expression distance, Expression size, Expression bound, List<Test> failures) {
    failures.add(bound.isLessThan(size));
    failures.add(new Test(Relation.BELOW, bound.minus(size), distance.signedTo(CD_long)));
  }

  private Expression locate(Expression pointer) {
    Expression address = pointer.and(unit.world.format.addressMask()).signedTo(CD_long);
    return address.or(Expression.of(unit.world.arena.base));
  }
}
