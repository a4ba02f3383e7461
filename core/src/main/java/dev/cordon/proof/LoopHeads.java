package dev.cordon.proof;

import dev.cordon.ir.Body;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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
