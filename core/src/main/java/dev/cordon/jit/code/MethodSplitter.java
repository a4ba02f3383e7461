package dev.cordon.jit.code;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;

import dev.cordon.jit.code.Expression.Local;
import dev.cordon.jit.code.Expression.Operation;
import java.lang.classfile.Opcode;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a routine into parts that each fit a method. A part takes a {@link SplitFrame} and the block
 * to start at, and returns the block to go on with.
 */
final class MethodSplitter {
  private static final ClassDesc FRAME = JavaMembers.describe(SplitFrame.class);
  private static final MethodTypeDesc STEP = MethodTypeDesc.of(CD_int, FRAME, CD_int);
  private static final int PART_SIZE = 12_000;

  private final Routine whole;
  private final ClassDesc owner;
  private final List<StatementUsage> usages;

  /** The first block of each part, and then the number of blocks. */
  private final List<Integer> starts = new ArrayList<>(List.of(0));

  private final BitSet entries = new BitSet();

  /** Where in the frame each variable lies that is live between parts. Cell 0 is the result's. */
  private final Map<Integer, Integer> cells = new HashMap<>();

  private int numberCount = 1;
  private int wideCount = 1;

  MethodSplitter(Routine whole, ClassDesc owner) {
    this.whole = whole;
    this.owner = owner;
    usages = whole.blocks.stream().map(StatementUsage::of).toList();
    cut();
    BitSet shared = new BitSet();
    entries.stream().forEach(block -> shared.or(whole.live.get(block)));
    for (int local : shared.stream().toArray()) {
      cells.put(local, whole.locals.get(local).carrierBits() > 64 ? wideCount++ : numberCount++);
    }
  }

  /** The parts, and {@code newFrame} and {@code step} as {@link Resumable} has them. */
  Map<String, Routine> pieces() {
    Map<String, Routine> pieces = new LinkedHashMap<>();
    RoutineBuilder step = new RoutineBuilder(CD_int);
    Local frame = step.parameter(FRAME);
    Local point = step.parameter(CD_int);
    for (int part = 0; part + 1 < starts.size(); part++) {
      String name = "part" + part;
      pieces.put(name, part(starts.get(part), starts.get(part + 1)));
      step.when(
          point.isLessThan(Expression.of(starts.get(part + 1))),
          () -> step.leave(call(name, frame, point)));
    }
    step.leave(Expression.of(Resumable.DONE));
    pieces.put("step", step.build());
    RoutineBuilder newFrame = new RoutineBuilder(FRAME);
    newFrame.leave(newFrame());
    pieces.put("newFrame", newFrame.build());
    return pieces;
  }

  /** A routine that does what the whole does, by calling the pieces. */
  Routine driver() {
    RoutineBuilder code = new RoutineBuilder(whole.result);
    Local frame = code.local(FRAME);
    code.assign(frame, newFrame());
    for (Local original : whole.parameters) {
      Local parameter = code.parameter(original.type());
      Integer cell = cells.get(original.index());
      if (cell != null) {
        code.perform(store(frame, cell, parameter));
      }
    }
    Local point = code.local(CD_int);
    int loop = code.newBlock();
    code.enter(loop);
    code.assign(point, code.perform(call("step", frame, point)));
    code.when(point.isLessThan(Expression.of(0)).negated(), () -> code.jump(loop));
    code.leave(load(frame, 0, whole.result.equals(CD_void) ? CD_long : whole.result));
    return code.build();
  }

  private void cut() {
    int size = 0;
    for (int block = 0; block < usages.size(); block++) {
      if (size > PART_SIZE) {
        starts.add(block);
        size = 0;
      }
      size += usages.get(block).size + 8 * usages.get(block).targets.size();
    }
    starts.add(usages.size());
    entries.set(0);
    for (int part = 0; part + 1 < starts.size(); part++) {
      for (StatementUsage usage : usages.subList(starts.get(part), starts.get(part + 1))) {
        usage.pauses.forEach(entries::set);
        for (int target : usage.targets) {
          if (target < starts.get(part) || target >= starts.get(part + 1)) {
            entries.set(target);
          }
        }
      }
    }
  }

  /** Block 0 loads and dispatches, block 1 stores and returns, and the original blocks follow. */
  private Routine part(int from, int to) {
    List<Local> locals = new ArrayList<>(whole.locals);
    Local frame = new Local(FRAME, locals.size());
    Local point = new Local(CD_int, locals.size() + 1);
    locals.addAll(List.of(frame, point));
    List<List<Statement>> blocks = new ArrayList<>();
    blocks.add(entrance(from, to, frame, point));
    blocks.add(exit(from, to, frame, point));
    Map<Integer, Integer> departures = new LinkedHashMap<>();
    IntUnaryOperator depart =
        target -> departures.computeIfAbsent(target, _ -> 2 + to - from + departures.size());
    Retargeting retargeting =
        new Retargeting(
            target -> target >= from && target < to ? 2 + target - from : depart.applyAsInt(target),
            transfer ->
                switch (transfer) {
                  case Statement.Pause(int target) -> new Statement.Goto(depart.applyAsInt(target));
                  case Statement.Return exit -> finish(frame, exit.value());
                  default -> transfer;
                });
    whole.blocks.subList(from, to).forEach(block -> blocks.add(retargeting.apply(block)));
    for (int target : departures.keySet()) {
      blocks.add(
          List.of(new Statement.Assign(point, Expression.of(target)), new Statement.Goto(1)));
    }
    return new Routine(List.of(frame, point), CD_int, locals, blocks);
  }

  private List<Statement> entrance(int from, int to, Local frame, Local point) {
    List<Statement> code = new ArrayList<>();
    cells.forEach(
        (index, cell) -> {
          Local local = whole.locals.get(index);
          code.add(new Statement.Assign(local, load(frame, cell, local.type())));
        });
    Map<Integer, Integer> targets = new TreeMap<>();
    entries.get(from, to).stream().forEach(block -> targets.put(from + block, 2 + block));
    code.add(new Statement.Switch(point, targets, 1));
    return code;
  }

  private List<Statement> exit(int from, int to, Local frame, Local point) {
    Set<Integer> written = new TreeSet<>();
    usages.subList(from, to).forEach(usage -> written.addAll(usage.writes));
    List<Statement> code = new ArrayList<>();
    for (int local : written) {
      Integer cell = cells.get(local);
      if (cell != null) {
        code.add(new Statement.Perform(null, store(frame, cell, whole.locals.get(local))));
      }
    }
    code.add(new Statement.Return(point));
    return code;
  }

  private static Statement finish(Local frame, @Nullable Expression result) {
    Expression done = Expression.of(Resumable.DONE);
    return new Statement.Return(
        result == null
            ? done
            : new Operation(CD_int, List.of(store(frame, 0, result), done), _ -> {}));
  }

  private Expression newFrame() {
    return JavaMembers.call(
        SplitFrame.class, "of", Expression.of(numberCount), Expression.of(wideCount));
  }

  private Expression call(String name, Local frame, Local point) {
    return JavaMembers.invoke(Opcode.INVOKESTATIC, owner, name, STEP, List.of(frame, point));
  }

  private static Expression load(Local frame, int cell, ClassDesc type) {
    return JavaMembers.element(array(frame, type), Expression.of(cell)).signedTo(type);
  }

  private static Expression store(Local frame, int cell, Expression value) {
    Expression array = array(frame, value.type());
    return JavaMembers.setElement(
        array, Expression.of(cell), value.signedTo(array.type().componentType()));
  }

  private static Expression array(Local frame, ClassDesc type) {
    return type.equals(Int128.TYPE)
        ? JavaMembers.field(frame, "wides", Int128.TYPE.arrayType())
        : JavaMembers.field(frame, "numbers", CD_long.arrayType());
  }
}
