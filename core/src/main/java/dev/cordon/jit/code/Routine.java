package dev.cordon.jit.code;

import dev.cordon.jit.code.Expression.Local;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The code of one method. It starts at block 0, and every block ends in a transfer. */
public final class Routine {
  final List<Local> parameters;
  final ClassDesc result;
  final List<Local> locals;
  final List<List<Statement>> blocks;

  /** For each block, the variables that are live where it starts. */
  final List<BitSet> live;

  /** Keeps the blocks without their dead assignments. */
  Routine(
      List<Local> parameters, ClassDesc result, List<Local> locals, List<List<Statement>> blocks) {
    this.parameters = parameters;
    this.result = result;
    this.locals = locals;
    this.blocks = new ArrayList<>(blocks);
    live = new ArrayList<>();
    blocks.forEach(_ -> live.add(new BitSet()));
    boolean changed = true;
    while (changed) {
      changed = false;
      for (int block = blocks.size() - 1; block >= 0; block--) {
        BitSet needed = new BitSet();
        this.blocks.set(block, prune(blocks.get(block), needed));
        changed |= !needed.equals(live.set(block, needed));
      }
    }
  }

  MethodTypeDesc type() {
    return MethodTypeDesc.of(result, parameters.stream().map(Local::type).toList());
  }

  /** Walks backwards, turning what is needed after the statements into what is needed before. */
  private List<Statement> prune(List<Statement> statements, BitSet needed) {
    List<Statement> kept = new ArrayList<>();
    for (Statement statement : statements.reversed()) {
      if (statement instanceof Statement.When(List<Condition> tests, List<Statement> body)) {
        BitSet inside = (BitSet) needed.clone();
        List<Statement> rest = prune(body, inside);
        if (!rest.isEmpty()) {
          needed.or(inside);
          StatementUsage.of(new Statement.When(tests, List.of())).reads.forEach(needed::set);
          kept.add(new Statement.When(tests, rest));
        }
      } else if (!(statement instanceof Statement.Assign dead)
          || needed.get(dead.target().index())) {
        StatementUsage usage = StatementUsage.of(statement);
        if (statement instanceof Statement.Transfer) {
          needed.clear();
        }
        usage.writes.forEach(needed::clear);
        usage.reads.forEach(needed::set);
        usage.targets.forEach(target -> needed.or(live.get(target)));
        kept.add(statement);
      }
    }
    return kept.reversed();
  }
}
