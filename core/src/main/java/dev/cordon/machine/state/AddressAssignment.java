package dev.cordon.machine.state;

import dev.cordon.ir.Global;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.rules.Halt;
import dev.cordon.target.TargetMachine;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;

/**
 * Gives an object an address when the program first looks at it. Nothing is assumed but that it is
 * aligned, lies in user space away from null, and overlaps nothing that was live at the same time.
 */
final class AddressAssignment {

  private static final int DEFAULT_GAP = 64;

  private AddressAssignment() {}

  static Term place(Machine machine, MemoryObject object) {
    ExecutionState state = machine.state();
    if (object.symbol() instanceof Global global && global.definition().address().isPresent()) {
      Term fixed = Term.constant(machine.pointerBits(), global.definition().address().getAsLong());
      state.memory.place(object, fixed);
      return fixed;
    }
    TargetMachine.AddressMap map = machine.target().addressMap();
    long end = (1L << map.addressBits()) - map.nullPageEnd();
    long size = state.model.evaluate(object.size()).value();
    boolean fits = Long.compareUnsigned(size, end - map.firstObject()) < 0;
    if (!fits && object.size().isConstant()) {
      throw Halt.unsupported("the address of an object as large as the address space");
    }
    long alignment = Math.max(DEFAULT_GAP, object.alignment());
    long usual = (state.nextAddress + alignment - 1) & -alignment;
    usual = fits && usual + size < end ? usual : map.firstObject();
    state.nextAddress = fits ? usual + size + DEFAULT_GAP : state.nextAddress;

    Term address = state.world.address(machine, object, usual);
    state.memory.place(object, address);
    if (!address.isConstant()) {
      Term apart = isApart(machine, object, address, Term.constant(address.width(), end));
      state.placed = new PersistentList<>(object, state.placed);
      machine.assume(apart);
    }
    return address;
  }

  private static Term isApart(Machine machine, MemoryObject object, Term address, Term end) {
    Terms terms = machine.terms();
    ExecutionState state = machine.state();
    Term size = extent(terms, object);
    Term apart =
        terms.ule(
            Term.constant(address.width(), machine.target().addressMap().nullPageEnd()), address);
    apart =
        terms.and(apart, terms.and(terms.ule(size, end), terms.ule(address, terms.sub(end, size))));
    for (MemoryObject other : PersistentList.oldestFirst(state.placed)) {
      Term there = state.memory.addressOf(other);
      if (there != null && state.memory.coexisted(object, other)) {
        Term below = terms.ule(terms.add(address, size), there);
        Term above = terms.ule(terms.add(there, extent(terms, other)), address);
        apart = terms.and(apart, terms.or(below, above));
      }
    }
    return apart;
  }

  /** Even an empty object has an address of its own. */
  private static Term extent(Terms terms, MemoryObject object) {
    Term size = object.size();
    Term one = Term.constant(size.width(), 1);
    return terms.ite(terms.ult(size, one), one, size);
  }
}
