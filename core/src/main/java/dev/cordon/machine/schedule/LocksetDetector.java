package dev.cordon.machine.schedule;

import dev.cordon.ir.AccessAttributes;
import dev.cordon.ir.Primitive;
import dev.cordon.machine.race.ThreadOperation;
import dev.cordon.machine.state.Machine;
import dev.cordon.memory.MemoryObserver;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.UnsignedRange;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.Fault;
import dev.cordon.memory.rules.Halt;
import dev.cordon.property.FaultKind;
import dev.cordon.term.Term;

/** Fills a {@link LocksetTable} from the paths of a proof, and halts at a possible race. */
public final class LocksetDetector extends ConflictDetector {
  private final LocksetTable table;
  private final MemoryObserver first;

  /** The other observer hears of each access first. */
  public LocksetDetector(Machine machine, LocksetTable table, MemoryObserver first) {
    super(machine);
    this.table = table;
    this.first = first;
  }

  @Override
  public void accessing(
      Primitive.Access access,
      MemoryObject object,
      Term offset,
      Term size,
      AccessAttributes attributes) {
    first.accessing(access, object, offset, size, attributes);
    super.accessing(access, object, offset, size, attributes);
  }

  @Override
  public void scanning(MemoryObject object, Term offset) {
    first.scanning(object, offset);
  }

  @Override
  public void spawned(Value argument) {
    table.noteSpawn(machine.state());
  }

  @Override
  public void commuting(boolean isClaimed) {
    table.noteClaim(turns(), isClaimed);
  }

  @Override
  void operate(ThreadOperation operation, MemoryObject object, Term offset, Term size) {
    UnsignedRange bytes = machine.range(offset).spanning(machine.range(size).last());
    LocksetTable.Use use = table.use(machine.state(), operation, object, bytes, site());
    for (LocksetTable.Use other : table.add(use, object)) {
      if (checksRaces() && operation.mayRaceWith(other.operation())) {
        throw Halt.by(new Fault.Crash(FaultKind.DATA_RACE, "no lock guards both accesses", null));
      }
      table.points.add(use.site());
      table.points.add(other.site());
    }
  }
}
