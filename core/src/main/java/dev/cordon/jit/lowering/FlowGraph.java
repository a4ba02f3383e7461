package dev.cordon.jit.lowering;

import dev.cordon.ir.Body;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Liveness;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The blocks of a body that can be reached, and the loops among them. */
final class FlowGraph {
  private final Body body;
  private final List<Integer> order = new ArrayList<>();
  private final int[] rank;
  private final List<List<Integer>> successors = new ArrayList<>();
  private final List<List<Integer>> predecessors = new ArrayList<>();
  private final List<BitSet> live = new ArrayList<>();

  FlowGraph(Body body, Liveness liveness) {
    this.body = body;
    rank = new int[body.blocks().size()];
    for (int block = 0; block < rank.length; block++) {
      Set<Integer> targets = new TreeSet<>();
      instructions(block).forEach(instruction -> targets.addAll(Dataflow.targets(instruction)));
      successors.add(List.copyOf(targets));
      predecessors.add(new ArrayList<>());
      live.add(liveness.before(block, 0));
    }
    search();
    for (int i = 0; i < order.size(); i++) {
      int block = order.get(i);
      rank[block] = i;
      successors.get(block).forEach(target -> predecessors.get(target).add(block));
    }
  }

  /** Each block comes after those that lead to it, except by the back edge of a loop. */
  List<Integer> order() {
    return order;
  }

  List<Instruction> instructions(int block) {
    return body.blocks().get(block).instructions();
  }

  List<Instruction> allInstructions() {
    return order.stream().flatMap(block -> instructions(block).stream()).toList();
  }

  /** The registers that are live where a block starts. */
  BitSet live(int block) {
    return live.get(block);
  }

  boolean isAtOrAfter(int block, int other) {
    return rank[block] >= rank[other];
  }

  boolean isLoopHeader(int block) {
    return predecessors.get(block).stream().anyMatch(source -> rank[source] >= rank[block]);
  }

  /** The blocks of all loops that have one entrance. */
  BitSet loops() {
    BitSet blocks = new BitSet();
    for (int block : order) {
      if (isLoopHeader(block) && !blocks.get(block)) {
        loop(block).ifPresent(blocks::or);
      }
    }
    return blocks;
  }

  /** The blocks of the loop with this header; empty if it can also be entered elsewhere. */
  Optional<BitSet> loop(int header) {
    BitSet blocks = new BitSet();
    blocks.set(header);
    Deque<Integer> pending = new ArrayDeque<>(predecessors.get(header));
    pending.removeIf(source -> rank[source] < rank[header]);
    while (!pending.isEmpty()) {
      int block = pending.pop();
      if (rank[block] < rank[header]) {
        return Optional.empty();
      }
      if (!blocks.get(block)) {
        blocks.set(block);
        pending.addAll(predecessors.get(block));
      }
    }
    return Optional.of(blocks);
  }

  /** Visits later targets first, which keeps the order close to that of the source. */
  private void search() {
    int[] visitedTargets = new int[rank.length];
    BitSet seen = new BitSet();
    seen.set(0);
    Deque<Integer> path = new ArrayDeque<>(List.of(0));
    while (!path.isEmpty()) {
      int block = path.element();
      List<Integer> targets = successors.get(block).reversed();
      if (visitedTargets[block] == targets.size()) {
        order.add(path.pop());
      } else {
        int target = targets.get(visitedTargets[block]++);
        if (!seen.get(target)) {
          seen.set(target);
          path.push(target);
        }
      }
    }
    Collections.reverse(order);
  }
}
