package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.ir.Location;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Numbers the blocks that plain control flow and exceptions reach. No others are lowered. */
final class BlockNumbering {
  /**
   * A block that waits to be lowered.
   *
   * @param from the location to use until a statement has one
   * @param region the region whose exception it catches first, or 0
   */
  record Pending(int source, int target, Location from, int region) {}

  private final BodyBuilder code;
  private final Map<Integer, TreeNode> sources = new HashMap<>();
  private final Map<Long, Integer> targets = new HashMap<>();
  private final Deque<Pending> pending = new ArrayDeque<>();

  BlockNumbering(BodyBuilder code, List<TreeNode> blocks) {
    this.code = code;
    for (TreeNode block : blocks) {
      sources.put(block.integer(0), block);
    }
  }

  /** The statements of one of GCC's blocks. */
  List<TreeNode> statements(int source) {
    return Objects.requireNonNull(sources.get(source)).nodesFrom(1);
  }

  /** The IR's number for one of GCC's blocks. */
  int reach(int source) {
    return reach(source, 0);
  }

  /** The IR's block that catches an exception for a region, and then goes on at GCC's block. */
  int reach(int source, int region) {
    long key = (long) region << 32 | source;
    Integer target = targets.get(key);
    if (target == null) {
      target = code.newBlock();
      targets.put(key, target);
      pending.add(new Pending(source, target, code.at(), region));
    }
    return target;
  }

  @Nullable Pending next() {
    return pending.poll();
  }
}
