package dev.cordon.jit.lowering;

import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operand.SlotAddress;
import dev.cordon.ir.Operator;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the slots that need an entry in the object table. The others are only accessed through
 * pointers that are derived and used up within one block, where their bounds are known.
 */
final class EscapeAnalysis {
  /** The slot that a register points into after that slot has ended. */
  private record Derivation(int slot, boolean stale) {}

  private final BitSet escaping = new BitSet();
  private final Map<Integer, Derivation> derived = new HashMap<>();

  private EscapeAnalysis() {}

  static BitSet of(FlowGraph graph) {
    EscapeAnalysis escapes = new EscapeAnalysis();
    for (int block : graph.order()) {
      escapes.derived.clear();
      for (Instruction instruction : graph.instructions(block)) {
        for (int target : Dataflow.targets(instruction)) {
          escapes.leaveWith(graph.live(target));
        }
        escapes.visit(instruction);
      }
    }
    return escapes.escaping;
  }

  private void leaveWith(BitSet live) {
    derived.forEach(
        (register, derivation) -> {
          if (live.get(register)) {
            escaping.set(derivation.slot());
          }
        });
  }

  private void visit(Instruction instruction) {
    Operand source =
        switch (instruction) {
          case Instruction.Move move -> move.value();
          case Instruction.Narrow narrow -> narrow.pointer();
          case Instruction.Binary add when add.operator() == Operator.POINTER_ADD -> add.left();
          default -> null;
        };
    List<Operand> harmless =
        switch (instruction) {
          case Instruction.Load load -> List.of(load.address());
          case Instruction.Store store -> List.of(store.address());
          case Instruction.Copy copy -> List.of(copy.target(), copy.source());
          case Instruction.Fill fill -> List.of(fill.target());
          default -> source == null ? List.of() : List.of(source);
        };
    List<Operand> reads = Dataflow.reads(instruction);
    for (int i = 0; i < reads.size(); i++) {
      Derivation derivation = derivationOf(reads.get(i));
      if (derivation != null && (i >= harmless.size() || derivation.stale())) {
        escaping.set(derivation.slot());
      }
    }
    Register result = Dataflow.result(instruction);
    if (result != null) {
      Derivation derivation = source == null ? null : derivationOf(source);
      derived.compute(result.index(), (_, _) -> derivation);
    }
    if (instruction instanceof Instruction.EndScope end) {
      derived.replaceAll(
          (_, old) -> end.slots().contains(old.slot()) ? new Derivation(old.slot(), true) : old);
    }
  }

  private @Nullable Derivation derivationOf(Operand operand) {
    return switch (operand) {
      case SlotAddress address -> new Derivation(address.slot(), false);
      case Register register -> derived.get(register.index());
      default -> null;
    };
  }
}
