package dev.cordon.frontend.firmware;

import dev.cordon.ir.AccessAttributes;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Memory that an instruction reads or writes.
 *
 * @param size null where the library decides it
 * @param mayRace whether the access is neither volatile nor atomic
 */
record MemoryUse(Operand address, @Nullable Operand size, boolean isWrite, boolean mayRace) {
  private static final Set<String> COPIERS = Set.of("memcpy", "memmove");

  /** A call counts only if it enters the library, whose accesses have no instructions here. */
  static List<MemoryUse> of(Instruction instruction, LinkedProgram program) {
    if (instruction instanceof Instruction.Load load) {
      return List.of(scalar(load.address(), load.result().type(), false, load.attributes()));
    }
    if (instruction instanceof Instruction.Store store) {
      return List.of(scalar(store.address(), store.value().type(), true, store.attributes()));
    }
    if (instruction instanceof Instruction.Copy copy) {
      return List.of(
          new MemoryUse(copy.source(), copy.size(), false, true),
          new MemoryUse(copy.target(), copy.size(), true, true));
    }
    if (instruction instanceof Instruction.Fill fill) {
      return List.of(new MemoryUse(fill.target(), fill.size(), true, true));
    }
    Function callee = libraryCallee(instruction, program);
    return callee == null
        ? List.of()
        : ofCall(callee.name(), ((Instruction.Call) instruction).arguments());
  }

  /** The function of the library that an instruction calls by name. */
  static @Nullable Function libraryCallee(Instruction instruction, LinkedProgram program) {
    return instruction instanceof Instruction.Call call
            && call.callee() instanceof Operand.SymbolAddress address
            && address.symbol() instanceof Function callee
            && program.uninterruptedBody(callee) == null
        ? callee
        : null;
  }

  private static MemoryUse scalar(
      Operand address, Type type, boolean isWrite, AccessAttributes attributes) {
    boolean mayRace =
        !attributes.isVolatile() && attributes.ordering() == AccessAttributes.Ordering.NOT_ATOMIC;
    return new MemoryUse(address, Operand.Constant.of(Type.INT, type.bytes()), isWrite, mayRace);
  }

  private static List<MemoryUse> ofCall(String name, List<Operand> arguments) {
    List<MemoryUse> uses = new ArrayList<>();
    if (arguments.size() == 3 && (COPIERS.contains(name) || name.equals("memset"))) {
      if (COPIERS.contains(name)) {
        uses.add(new MemoryUse(arguments.get(1), arguments.get(2), false, true));
      }
      uses.add(new MemoryUse(arguments.get(0), arguments.get(2), true, true));
    } else if (!name.startsWith("__cordon_register_")) {
      for (Operand argument : arguments) {
        if (argument.type().kind() == Type.Kind.POINTER) {
          uses.add(new MemoryUse(argument, null, true, false));
        }
      }
    }
    return uses;
  }
}
