package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The loop into which GNAT expands a range of an aggregate of packed Booleans. It sets one bit a
 * turn, so a large table would take millions of steps before every entry point.
 *
 * @param counter the loop's variable, which is the number of the bit
 * @param last the greatest value that it takes
 * @param bits the array, as bytes
 * @param filling what a byte holds once the loop has passed it
 */
record BitFillLoop(TreeNode counter, long last, TreeNode bits, int filling) {
  private static final int MOST_BLOCKS = 4;
  private static final String BYTE = "array_ref(bits,trunc_div_expr(counter,8),0,1)";
  private static final String MASK = "lshift_expr(1,trunc_mod_expr(counter,8))";
  private static final Map<String, Integer> FILLINGS =
      Map.of(
          "bit_ior_expr(" + BYTE + "," + MASK + ")", 0xff,
          "bit_and_expr(" + BYTE + ",bit_not_expr(" + MASK + "))", 0);

  /** The run of which this branch is the test, if its loop does nothing else. */
  static Optional<BitFillLoop> headedBy(TreeNode branch, BlockNumbering blocks) {
    TreeNode test = branch.node(1);
    boolean isCounted = test.is("le_expr") && isMadeUp(test.node(1)) && test.node(2).is("constant");
    if (!isCounted) {
      return Optional.empty();
    }
    List<TreeNode> body = assignmentsOfLoop(branch, blocks);
    int size = body.size();
    if (size < 2 || !body.get(size - 2).node(1).is("array_ref")) {
      return Optional.empty();
    }
    TreeNode counter = test.node(1);
    TreeNode store = body.get(size - 2);
    TreeNode bits = store.node(1).node(1);
    Map<TreeNode, String> meanings = new HashMap<>(Map.of(counter, "counter", bits, "bits"));
    for (TreeNode step : body.subList(0, size - 2)) {
      if (!isMadeUp(step.node(1))
          || meanings.put(step.node(1), meaning(step.node(2), meanings)) != null) {
        return Optional.empty();
      }
    }
    TreeNode increment = body.get(size - 1);
    Integer filling = FILLINGS.get(meaning(store.node(2), meanings));
    long last = test.node(2).number(1);
    boolean matches =
        (bits.is("variable") || bits.is("local"))
            && last >= 0
            && last < Integer.MAX_VALUE
            && last / Byte.SIZE < bits.type().size()
            && meaning(store.node(1), meanings).equals(BYTE)
            && increment.node(1).equals(counter)
            && meaning(increment.node(2), meanings).equals("plus_expr(counter,1)");
    return matches && filling != null
        ? Optional.of(new BitFillLoop(counter, last, bits, filling))
        : Optional.empty();
  }

  /**
   * Where the counter stands at the start of a byte, fills all whole bytes but the one that holds
   * the last bit, and moves the counter past them. The loop itself does the rest.
   */
  void skipWholeBytes(BodyBuilder code, ExpressionLowering expressions) {
    long end = last / Byte.SIZE * Byte.SIZE;
    Operand bit = expressions.asSize(counter);
    Operand isAtByte = code.compare(Operator.EQ, code.binary(Operator.AND, bit, Byte.SIZE - 1), 0);
    Operand skips = code.binary(Operator.AND, isAtByte, code.compare(Operator.ULT, bit, end));
    int skip = code.newBlock();
    int test = code.newBlock();
    code.emit(new Instruction.Branch(code.at(), skips, skip, test));
    code.enter(skip);
    Operand first = code.binary(Operator.LSHR, bit, 3);
    Operand start = new PlaceAccess(code).address(expressions.places().inMemory(bits));
    code.emit(
        new Instruction.Fill(
            code.at(),
            code.advance(start, first),
            BodyBuilder.constant(Type.BYTE, filling),
            code.binary(Operator.SUB, code.size(end / Byte.SIZE), first)));
    expressions.store(counter, BodyBuilder.constant(counter.type().scalar(), end));
    code.emit(new Instruction.Jump(code.at(), test));
    code.enter(test);
  }

  /** The statements that lead straight back to the branch; none unless all are assignments. */
  private static List<TreeNode> assignmentsOfLoop(TreeNode branch, BlockNumbering blocks) {
    List<TreeNode> assignments = new ArrayList<>();
    TreeNode jump = branch.node(2);
    for (int passed = 0; passed <= MOST_BLOCKS && jump.is("goto"); passed++) {
      List<TreeNode> block = blocks.statements(jump.integer(1));
      if (block.equals(List.of(branch))) {
        return assignments.stream().allMatch(each -> each.is("assign")) ? assignments : List.of();
      }
      assignments.addAll(block.subList(0, block.size() - 1));
      jump = block.getLast();
    }
    return List.of();
  }

  /** Nothing outside the loop reads a variable of the compiler's own. */
  private static boolean isMadeUp(TreeNode node) {
    return node.is("local") && node.bytes(1).isEmpty();
  }

  /** The expression, with temporaries replaced and harmless conversions left out. */
  private static String meaning(TreeNode node, Map<TreeNode, String> known) {
    if (known.containsKey(node)) {
      return known.get(node);
    }
    return switch (node.tag()) {
      case "constant" -> Long.toString(node.number(1));
      case "nop_expr", "convert_expr" ->
          node.type().size() >= Integer.BYTES && !node.type().isReal()
              ? meaning(node.node(1), known)
              : "?";
      case "array_ref",
          "trunc_div_expr",
          "trunc_mod_expr",
          "lshift_expr",
          "plus_expr",
          "bit_ior_expr",
          "bit_and_expr",
          "bit_not_expr" ->
          node.nodesFrom(1).stream()
              .map(operand -> meaning(operand, known))
              .collect(Collectors.joining(",", node.tag() + "(", ")"));
      default -> "?";
    };
  }
}
