package dev.cordon.frontend.firmware;

import dev.cordon.frontend.tree.Declaration;
import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Symbol;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The memory that a handler may use, with all that it calls. It errs toward more. */
final class Footprint {
  /** The library calls these of the program's own, if it has them. */
  private static final List<String> HOOKS =
      List.of("_write", "_read", "cordon_device_read", "cordon_device_write");

  private static final Pattern STATELESS =
      Pattern.compile(
          "(mem|str(?!tok|n?dup))[a-z]*|__(cordon|atomic|sync|assert|gnat_rcheck).*|abs|(is|to)[a-z]+");

  private final LinkedProgram program;
  private final ProgramSurvey survey;
  private final Set<Function> functions = new LinkedHashSet<>();
  private final Set<Global> read = new HashSet<>();
  private final Set<Global> written = new HashSet<>();
  private boolean readsThroughPointers;
  private boolean writesThroughPointers;
  private boolean usesLibraryState;

  /** A handler that jumps out makes the place where it came in matter, whatever it touches. */
  private boolean jumpsOut;

  Footprint(Function handler, LinkedProgram program, ProgramSurvey survey) {
    this.program = program;
    this.survey = survey;
    Deque<Function> open = new ArrayDeque<>(List.of(handler));
    while (!open.isEmpty()) {
      Function function = open.remove();
      if (functions.add(function)) {
        survey.instructionsOf(function).forEach(instruction -> add(function, instruction, open));
      }
    }
  }

  Set<Function> functions() {
    return functions;
  }

  /** Whether a call of the library can tell a handler's calls of it from none. */
  static boolean hasState(Function callee, LinkedProgram program) {
    return callee.name().startsWith("__cordon_register_")
        ? program.ownDefinition("cordon_device_read") != null
            || program.ownDefinition("cordon_device_write") != null
        : !STATELESS.matcher(callee.name()).matches();
  }

  boolean followsPointers() {
    return readsThroughPointers || jumpsOut;
  }

  boolean dependsOnLibraryState() {
    return usesLibraryState || jumpsOut;
  }

  /** Whether the order of the handler and an access of a function's can matter. */
  boolean conflictsWith(Function function, AddressRoots.Root root, boolean isWrite) {
    boolean meetsPointers = jumpsOut || writesThroughPointers || (isWrite && readsThroughPointers);
    return switch (root) {
      case AddressRoots.InSymbol(Symbol symbol) ->
          symbol instanceof Global global
              && global.definition().kind() != Global.Kind.CONSTANT
              && (jumpsOut
                  || written.contains(global)
                  || (isWrite && read.contains(global))
                  || (meetsPointers && survey.hasEscaped(global)));
      case AddressRoots.InSlot(int slot) ->
          (jumpsOut && isWrite) || (meetsPointers && survey.escapedSlots(function).get(slot));
      case AddressRoots.Sum sum ->
          !sum.isExact()
              && (meetsPointers
                  || written.stream().anyMatch(survey::hasEscaped)
                  || (isWrite && read.stream().anyMatch(survey::hasEscaped)));
    };
  }

  /** Whether the order of two handlers can matter. */
  boolean conflictsWith(Footprint other) {
    Function any = functions.iterator().next();
    AddressRoots.Root pointer = new AddressRoots.Sum(0, false);
    return (usesLibraryState && other.usesLibraryState)
        || jumpsOut
        || other.jumpsOut
        || (other.readsThroughPointers && conflictsWith(any, pointer, false))
        || (other.writesThroughPointers && conflictsWith(any, pointer, true))
        || other.read.stream()
            .anyMatch(each -> conflictsWith(any, new AddressRoots.InSymbol(each), false))
        || other.written.stream()
            .anyMatch(each -> conflictsWith(any, new AddressRoots.InSymbol(each), true));
  }

  private void add(Function function, Instruction instruction, Deque<Function> open) {
    for (MemoryUse use : MemoryUse.of(instruction, program)) {
      AddressRoots.Root root = survey.rootsOf(function).of(use.address());
      if (root instanceof AddressRoots.InSymbol(Symbol symbol)) {
        if (symbol instanceof Global global && global.definition().kind() != Global.Kind.CONSTANT) {
          (use.isWrite() ? written : read).add(global);
        } else if (symbol instanceof Function callback) {
          open.add(callback);
        }
      } else if (root instanceof AddressRoots.Sum sum && !sum.isExact()) {
        writesThroughPointers |= use.isWrite();
        readsThroughPointers = true;
      }
    }
    if (instruction instanceof Instruction.Call call) {
      addCall(call, open);
    }
  }

  private void addCall(Instruction.Call call, Deque<Function> open) {
    if (!(call.callee() instanceof Operand.SymbolAddress address
        && address.symbol() instanceof Function callee)) {
      open.addAll(survey.indirectCallees());
    } else if (survey.functions().containsKey(callee)) {
      open.add(callee);
    } else if (callee.linkName().contains("@")
        && survey.functions().keySet().stream().anyMatch(own -> own.name().equals(callee.name()))) {
      // An adapter has the name of the function that it leads to.
      survey.functions().keySet().stream()
          .filter(own -> own.name().equals(callee.name()))
          .forEach(open::add);
    } else if (hasState(callee, program)) {
      usesLibraryState = true;
      readsThroughPointers = true;
      writesThroughPointers = true;
      jumpsOut |= callee.name().contains("longjmp");
      if (callee.name().equals("exit")) {
        open.addAll(survey.indirectCallees());
      }
      for (String hook : HOOKS) {
        Declaration definition = program.ownDefinition(hook);
        if (definition != null && program.symbolOf(definition) instanceof Function own) {
          open.add(own);
        }
      }
    }
  }
}
