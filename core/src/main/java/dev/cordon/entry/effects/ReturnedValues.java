package dev.cordon.entry.effects;

import dev.cordon.ir.Body;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The numbers that a function returns.
 *
 * @param failures those of the constants that it returns upon finding a null pointer
 * @param hasOthers whether it also returns numbers that it computes
 */
public record ReturnedValues(Set<Long> constants, Set<Long> failures, boolean hasOthers) {
  private static final int MOST_JUMPS = 3;

  public static ReturnedValues of(Function function) {
    Set<Long> constants = new TreeSet<>();
    Set<Long> failures = new TreeSet<>();
    boolean hasOthers = collect(function, constants, failures, new HashSet<>());
    return new ReturnedValues(constants, failures, hasOthers);
  }

  private static boolean collect(
      Function function, Set<Long> constants, Set<Long> failures, Set<Function> seen) {
    if (function.isLibrary() || !seen.add(function)) {
      return function.isLibrary();
    }
    Body body = function.body();
    Set<Integer> afterNull = blocksAfterNull(body);
    Set<Operand> returned = new HashSet<>();
    boolean hasOthers = false;
    for (int before = -1; returned.size() > before; ) {
      before = returned.size();
      for (int block = 0; block < body.blocks().size(); block++) {
        for (Instruction instruction : body.blocks().get(block).instructions()) {
          if (!(instruction instanceof Instruction.Return)
              && !returned.contains(Dataflow.result(instruction))) {
            continue;
          }
          if (instruction instanceof Instruction.Call call
              && call.callee() instanceof Operand.SymbolAddress address
              && address.symbol() instanceof Function callee) {
            hasOthers |= collect(callee, constants, failures, seen);
          } else if (instruction instanceof Instruction.Binary test
              && test.result().type().bits() == 1) {
            constants.addAll(List.of(0L, 1L));
          } else if (passesOn(instruction)) {
            for (Operand value : Dataflow.reads(instruction)) {
              if (value instanceof Operand.Constant constant) {
                long number = constant.low() << -constant.type().bits() >> -constant.type().bits();
                constants.add(number);
                failures.addAll(afterNull.contains(block) ? Set.of(number) : Set.of());
              } else if (value.type().bits() > 1 || !(instruction instanceof Instruction.Select)) {
                returned.add(value);
              }
            }
          } else {
            hasOthers = true;
          }
        }
      }
    }
    return hasOthers || body.parameters().stream().anyMatch(returned::contains);
  }

  private static boolean passesOn(Instruction instruction) {
    return instruction instanceof Instruction.Return
        || instruction instanceof Instruction.Move
        || instruction instanceof Instruction.Convert
        || instruction instanceof Instruction.Select;
  }

  private static Set<Integer> blocksAfterNull(Body body) {
    Set<Integer> blocks = new HashSet<>();
    for (Body.Block block : body.blocks()) {
      if (!(block.instructions().getLast() instanceof Instruction.Branch branch)) {
        continue;
      }
      for (Instruction instruction : block.instructions()) {
        if (instruction instanceof Instruction.Binary test
            && test.result().equals(branch.condition())
            && test.left().type().kind() == Type.Kind.POINTER
            && test.right() instanceof Operand.Constant) {
          int next = test.operator() == Operator.EQ ? branch.ifTrue() : branch.ifFalse();
          for (int jumps = 0; jumps < MOST_JUMPS && next >= 0; jumps++) {
            blocks.add(next);
            List<Instruction> code = body.blocks().get(next).instructions();
            next =
                code.size() == 1 && code.getLast() instanceof Instruction.Jump jump
                    ? jump.target()
                    : -1;
          }
        }
      }
    }
    return blocks;
  }
}
