package dev.cordon.machine.primitives;

import dev.cordon.ir.Global;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Primitive.Access;
import dev.cordon.ir.Primitive.Backing;
import dev.cordon.machine.state.Machine;
import dev.cordon.machine.state.OperandAccess;
import dev.cordon.memory.object.Origin.Provenance;
import dev.cordon.memory.object.StackTrace;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.Fault;
import dev.cordon.memory.rules.SafetyRules;
import dev.cordon.property.Property;
import dev.cordon.term.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The primitives behind the registers of devices and behind interrupts. */
final class DevicePrimitives {
  private final Machine machine;
  private final OperandAccess operands;
  private final SafetyRules rules;

  DevicePrimitives(Machine machine, OperandAccess operands) {
    this.machine = machine;
    this.operands = operands;
    this.rules = new SafetyRules(machine);
  }

  Value backing(List<Operand> arguments) {
    Value pointer = operands.pointer(arguments.get(0));
    Backing backing = Backing.MEMORY;
    if (pointer.origin() instanceof Provenance provenance) {
      if (provenance.object().symbol() instanceof Global global
          && global.definition().kind().isDevice()) {
        rules.checkAccess(pointer, operands.size(arguments.get(1)), Access.READ);
        backing = Backing.DEVICE_OBJECT;
      }
    } else if (pointer.isPlain()
        && rules.liesIn(pointer.bits(), machine.target().memoryMap().registers())) {
      backing = Backing.FIXED_REGISTER;
    }
    return Value.of(Integer.SIZE, backing.code());
  }

  @Nullable Value checkInterrupted(List<Operand> arguments) {
    Value own = operands.pointer(arguments.get(0));
    Value other = operands.pointer(arguments.get(3));
    Access ownAccess = operands.option(arguments.get(2), Access.values());
    if (machine.specification().checks(Property.NO_DATA_RACE)
        && own.origin() instanceof Provenance mine
        && other.origin() instanceof Provenance theirs
        && mine.object().equals(theirs.object())) {
      Access otherAccess = operands.option(arguments.get(5), Access.values());
      Term overlap =
          rules.overlap(
              own.bits(),
              operands.size(arguments.get(1)),
              other.bits(),
              operands.size(arguments.get(4)));
      if ((ownAccess == Access.WRITE || otherAccess == Access.WRITE) && machine.decide(overlap)) {
        machine.overran(
            new Fault.InterruptedAccess(mine.object(), ownAccess, otherAccess, interruptedPlace()));
      }
    }
    return null;
  }

  /** The interrupted access waits in an outer call of the model that asks. */
  private StackTrace interruptedPlace() {
    StackTrace here = machine.state().frame.trace();
    for (StackTrace place = here.caller(); place != null; place = place.caller()) {
      if (place.function().equals(here.function())) {
        return place;
      }
    }
    return here;
  }
}
