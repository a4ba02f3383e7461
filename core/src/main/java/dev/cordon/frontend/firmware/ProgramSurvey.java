package dev.cordon.frontend.firmware;

import dev.cordon.frontend.tree.Declaration;
import dev.cordon.ir.Body;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Symbol;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * What all the code of a program does with addresses: which it lets out of its sight, and what it
 * calls.
 */
final class ProgramSurvey {
  /** A call by name, and what its caller's operands are. */
  record CallSite(Function caller, Instruction.Call call, AddressRoots roots) {}

  private final LinkedProgram program;
  private final Map<Function, Declaration> functions = new LinkedHashMap<>();
  private final Set<Symbol> escaped = new LinkedHashSet<>();
  private final Map<Function, BitSet> escapedSlots = new HashMap<>();
  private final Map<Function, AddressRoots> roots = new HashMap<>();
  private final Map<Function, List<CallSite>> calls = new LinkedHashMap<>();

  /** The functions of a vector table are entered by the processor alone. */
  ProgramSurvey(LinkedProgram program, Set<Global> vectorTables) {
    this.program = program;
    for (Declaration definition : program.ownDefinitions()) {
      Symbol symbol = program.symbolOf(definition);
      if (symbol instanceof Function function) {
        functions.putIfAbsent(function, definition.withoutAlias());
      } else if (!vectorTables.contains(symbol)) {
        for (Global.Part part : ((Global) symbol).definition().parts()) {
          if (part instanceof Global.Address address) {
            escaped.add(address.target().symbol());
          }
        }
      }
    }
    functions.keySet().forEach(this::survey);
  }

  Map<Function, Declaration> functions() {
    return functions;
  }

  List<Instruction> instructionsOf(Function function) {
    Body body = program.uninterruptedBody(function);
    return body == null
        ? List.of()
        : body.blocks().stream().flatMap(block -> block.instructions().stream()).toList();
  }

  AddressRoots rootsOf(Function function) {
    return Objects.requireNonNull(roots.get(function));
  }

  /** Whether a pointer of unknown origin may lead to it. */
  boolean hasEscaped(Symbol symbol) {
    return escaped.contains(symbol);
  }

  BitSet escapedSlots(Function function) {
    return escapedSlots.getOrDefault(function, new BitSet());
  }

  /** What a call through a pointer may enter. */
  List<Function> indirectCallees() {
    return functions.keySet().stream().filter(escaped::contains).toList();
  }

  List<CallSite> callsOf(Function callee) {
    return calls.getOrDefault(callee, List.of());
  }

  /** The calls of the library's function with this name. */
  List<CallSite> callsOf(String model) {
    return calls.keySet().stream()
        .filter(callee -> callee.name().equals(model))
        .flatMap(callee -> callsOf(callee).stream())
        .toList();
  }

  private void survey(Function function) {
    AddressRoots own =
        new AddressRoots(Objects.requireNonNull(program.uninterruptedBody(function)));
    roots.put(function, own);
    for (Instruction instruction : instructionsOf(function)) {
      List<Operand> operands = new ArrayList<>(Dataflow.reads(instruction));
      if (instruction instanceof Instruction.Call call
          && call.callee() instanceof Operand.SymbolAddress address
          && address.symbol() instanceof Function callee) {
        calls
            .computeIfAbsent(callee, _ -> new ArrayList<>())
            .add(new CallSite(function, call, own));
        operands.remove(address);
      }
      for (MemoryUse use : MemoryUse.of(instruction, program)) {
        if (use.size() != null
            && !(instruction instanceof Instruction.Call call && call.result() != null)) {
          operands.remove(use.address());
        }
      }
      for (Operand operand : operands) {
        if (!staysInSight(instruction, own.of(operand), own)) {
          noteEscape(function, own.of(operand));
        }
      }
    }
  }

  /** Whether an instruction only tests an address, or derives one whose root is known too. */
  private static boolean staysInSight(
      Instruction instruction, AddressRoots.Root root, AddressRoots roots) {
    Operand.Register result = Dataflow.result(instruction);
    return (instruction instanceof Instruction.Intrinsic call
            && call.primitive() == Primitive.BACKING)
        || (result != null
            && !(instruction instanceof Instruction.Call)
            && (result.type().bits() == 1 || roots.of(result).equals(root)));
  }

  private void noteEscape(Function function, AddressRoots.Root root) {
    if (root instanceof AddressRoots.InSymbol(Symbol symbol)) {
      escaped.add(symbol);
    } else if (root instanceof AddressRoots.InSlot(int slot)) {
      escapedSlots.computeIfAbsent(function, _ -> new BitSet()).set(slot);
    }
  }
}
