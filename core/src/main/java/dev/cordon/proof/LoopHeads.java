package dev.cordon.proof;

import dev.cordon.ir.Body;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Tells loops from other backward jumps, such as those out of code that ends a scope. Every cycle
 * of a function has a backward jump to one of the heads that are found here.
 */
final class LoopHeads {
  private final Map<Function, Map<Integer, Location>> heads = new HashMap<>();
  private final Map<Function, BitSet> joins = new HashMap<>();

  /**
   * The source location of the loop whose head is this block; empty if the block is no loop head.
   */
  Optional<Location> at(Function function, int block) {
    return Optional.ofNullable(heads.computeIfAbsent(function, LoopHeads::headsOf).get(block));
  }

  /**
   * The register that the loop with this head compares with a constant, if that is all of its test
   * and its body has neither a branch nor a call.
   */
  OptionalInt counterOfStraightLoop(Function function, int head) {
    List<Body.Block> blocks = function.body().blocks();
    List<Instruction> code = new ArrayList<>(blocks.get(head).instructions());
    for (int block = head;
        code.getLast() instanceof Instruction.Jump jump && jump.target() > block; ) {
      block = jump.target();
      code.addAll(blocks.get(block).instructions());
    }
    if (!(code.getLast() instanceof Instruction.Branch back
            && Dataflow.targets(back).contains(head))
        || code.size() < 2
        || !(code.get(code.size() - 2) instanceof Instruction.Binary test
            && test.result().equals(back.condition()))
        || code.stream()
            .anyMatch(
                each ->
                    each instanceof Instruction.Call || each instanceof Instruction.Intrinsic)) {
      return OptionalInt.empty();
    }
    Operand other = test.left() instanceof Operand.Constant ? test.right() : test.left();
    boolean hasLimit =
        test.left() instanceof Operand.Constant || test.right() instanceof Operand.Constant;
    return hasLimit && other instanceof Operand.Register counter
        ? OptionalInt.of(counter.index())
        : OptionalInt.empty();
  }

  boolean hasAny(Function function) {
    return !heads.computeIfAbsent(function, LoopHeads::headsOf).isEmpty();
  }

  /** Whether the block has several ways in. */
  boolean isJoin(Function function, int block) {
    return joins.computeIfAbsent(function, LoopHeads::joinsOf).get(block);
  }

  private static BitSet joinsOf(Function function) {
    BitSet entered = new BitSet();
    BitSet found = new BitSet();
    for (Body.Block block : function.body().blocks()) {
      for (int target : targetsOf(block)) {
        found.set(target, entered.get(target));
        entered.set(target);
      }
    }
    return found;
  }

  /**
   * Starts from the forward edges and adds the backward ones, the last first. A backward edge that
   * would close a cycle is left out, and its target is a loop head.
   */
  private static Map<Integer, Location> headsOf(Function function) {
    List<Body.Block> blocks = function.body().blocks();
    List<List<Integer>> edges = new ArrayList<>();
    for (int from = 0; from < blocks.size(); from++) {
      edges.add(new ArrayList<>());
      for (int to : targetsOf(blocks.get(from))) {
        if (to > from) {
          edges.get(from).add(to);
        }
      }
    }
    Map<Integer, Location> found = new HashMap<>();
    for (int from = blocks.size() - 1; from >= 0; from--) {
      for (int to : targetsOf(blocks.get(from))) {
        if (to <= from && leads(edges, to, from)) {
          found.putIfAbsent(to, placeOf(blocks.get(from), blocks.get(to)));
        } else if (to <= from) {
          edges.get(from).add(to);
        }
      }
    }
    return found;
  }

  private static List<Integer> targetsOf(Body.Block block) {
    return block.instructions().stream().flatMap(each -> Dataflow.targets(each).stream()).toList();
  }

  private static boolean leads(List<List<Integer>> edges, int start, int goal) {
    BitSet seen = new BitSet();
    Deque<Integer> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty() && !seen.get(goal)) {
      int block = open.remove();
      if (!seen.get(block)) {
        seen.set(block);
        open.addAll(edges.get(block));
      }
    }
    return seen.get(goal);
  }

  /**
   * The location to report for a loop: that of the test that jumps back, or else the start of its
   * body.
   */
  private static Location placeOf(Body.Block from, Body.Block head) {
    Instruction jump = from.instructions().getLast();
    return jump instanceof Instruction.Branch && jump.at().isKnown()
        ? jump.at()
        : head.instructions().stream()
            .map(Instruction::at)
            .filter(Location::isKnown)
            .findFirst()
            .orElse(jump.at());
  }
}
