package dev.cordon.machine.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.ir.Body;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Program;
import dev.cordon.ir.Type;
import dev.cordon.machine.interpreter.Interpreter;
import dev.cordon.machine.world.SymbolicWorld;
import dev.cordon.memory.MemoryObserver;
import dev.cordon.memory.object.Value;
import dev.cordon.property.Settings;
import dev.cordon.property.Specification;
import dev.cordon.search.VisitedStates;
import dev.cordon.target.TargetMachine;
import dev.cordon.term.Terms;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A state holds several threads over one memory. */
class ThreadStateTest {
  private static final Operand.Register BLOCK =
      new Operand.Register(0, Type.pointer(TargetMachine.X86_64));

  private final Function allocating = allocatesAndSpins();
  private final Terms terms = new Terms();
  private final Machine machine =
      new Machine(
          new Program(TargetMachine.X86_64, "main", allocating),
          Settings.of(Specification.strictDefault()),
          terms,
          Machine.Branching.NONE,
          MemoryObserver.NONE,
          _ -> {});
  private final Interpreter interpreter = new Interpreter(machine);
  private final ExecutionState state = machine.start(new SymbolicWorld());

  @Test
  void threadsHaveTheirOwnFramesAndShareMemory() {
    int handler = state.spawn(allocating, 3);
    step(state);
    state.switchTo(handler);
    assertThat(state.frame.registers[0]).isNull();
    step(state);

    assertThat(state.memory.liveObjects()).hasSize(2);
    assertThat(state.threads()).extracting(ThreadState::priority).containsExactly(0, 3);
    assertThat(state.threads())
        .extracting(thread -> thread.frame().registers[0])
        .doesNotContainNull()
        .doesNotHaveDuplicates();
  }

  @Test
  void forkDoesNotShareASuspendedThread() {
    int other = state.spawn(allocating, ThreadState.BASE_PRIORITY);
    ExecutionState twin = state.fork();
    twin.switchTo(other);
    step(twin);
    state.switchTo(other);

    assertThat(twin.frame.index).isOne();
    assertThat(state.frame.index).isZero();
    assertThat(state.memory.liveObjects()).isEmpty();
  }

  @Test
  void suspendedThreadKeepsItsBlocksReachable() {
    step(state);
    state.switchTo(state.spawn(allocating, ThreadState.BASE_PRIORITY));
    assertThat(LeakScan.of(state)).isEmpty();

    state.switchTo(0);
    state.frame.registers[0] = Value.of(Long.SIZE, 0);
    assertThat(LeakScan.of(state)).hasSize(1);
  }

  @Test
  void statesThatDifferOnlyInASuspendedThreadAreToldApart() {
    int other = state.spawn(allocating, ThreadState.BASE_PRIORITY);
    ExecutionState ahead = state.fork();
    ahead.switchTo(other);
    ahead.frame.index++;
    ahead.switchTo(0);

    VisitedStates visited = new VisitedStates(terms);
    assertThat(visited.covers(state)).isFalse();
    assertThat(visited.covers(ahead)).isFalse();
    assertThat(visited.covers(ahead.fork())).isTrue();
  }

  private void step(ExecutionState path) {
    assertThat(interpreter.run(path, path.steps + 1)).isNull();
  }

  private static Function allocatesAndSpins() {
    List<Operand> arguments =
        List.of(Operand.Constant.of(Type.LONG, 8), Primitive.Storage.HEAP.operand());
    Body.Block block =
        new Body.Block(
            List.of(
                new Instruction.Intrinsic(
                    Location.NONE, BLOCK, Primitive.ALLOCATE, arguments, Instruction.NO_HANDLER),
                new Instruction.Jump(Location.NONE, 0)));
    Body body =
        new Body(
            List.of(),
            null,
            null,
            List.of(new Body.Variable(BLOCK, "block")),
            List.of(),
            List.of(block));
    return new Function(0, "f", "f", Function.Owner.PROGRAM, () -> body);
  }
}
