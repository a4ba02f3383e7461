package dev.cordon.entry.effects;

import dev.cordon.ir.Body;
import dev.cordon.ir.Dataflow;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The edges between the blocks of a function. */
final class ControlFlow {
  private ControlFlow() {}

  static List<Integer> successors(Body body, int block) {
    List<Integer> targets = new ArrayList<>();
    body.blocks().get(block).instructions().forEach(each -> targets.addAll(Dataflow.targets(each)));
    return targets;
  }

  /** The blocks that can be reached. Loops aside, each comes after all that lead to it. */
  static List<Integer> reversePostOrder(Body body) {
    List<Integer> order = new ArrayList<>();
    visit(body, 0, new BitSet(), order);
    return order.reversed();
  }

  /** The blocks to which a loop jumps back. */
  static BitSet loopHeads(Body body) {
    BitSet heads = new BitSet();
    BitSet passed = new BitSet();
    for (int block : reversePostOrder(body)) {
      passed.set(block);
      successors(body, block).stream().filter(passed::get).forEach(heads::set);
    }
    return heads;
  }

  private static void visit(Body body, int block, BitSet seen, List<Integer> order) {
    if (!seen.get(block)) {
      seen.set(block);
      successors(body, block).forEach(next -> visit(body, next, seen, order));
      order.add(block);
    }
  }
}
