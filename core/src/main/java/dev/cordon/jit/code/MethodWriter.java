package dev.cordon.jit.code;

import static java.lang.constant.ConstantDescs.CD_int;

import dev.cordon.jit.code.Condition.Relation;
import dev.cordon.jit.code.Expression.Literal;
import dev.cordon.jit.code.Expression.Local;
import dev.cordon.jit.code.Expression.Operation;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.SwitchCase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a routine as the bytecode of one method. */
final class MethodWriter {
  private final Routine routine;
  private final CodeBuilder code;
  private final SlotAssignment slots;
  private final List<Label> labels = new ArrayList<>();

  MethodWriter(Routine routine, CodeBuilder code) {
    this.routine = routine;
    this.code = code;
    slots = new SlotAssignment(routine);
    routine.blocks.forEach(_ -> labels.add(code.newLabel()));
  }

  void write() {
    for (int index : routine.live.getFirst().stream().toArray()) {
      Local local = routine.locals.get(index);
      if (!routine.parameters.contains(local)) {
        write(new Statement.Assign(local, local.literal(0)));
      }
    }
    for (int block = 0; block < labels.size(); block++) {
      code.labelBinding(labels.get(block));
      List<Statement> statements = routine.blocks.get(block);
      boolean fallsThrough = statements.getLast().equals(new Statement.Goto(block + 1));
      statements.subList(0, statements.size() - (fallsThrough ? 1 : 0)).forEach(this::write);
    }
  }

  private void write(Statement statement) {
    switch (statement) {
      case Statement.Assign assign -> compute(assign.value(), assign.target());
      case Statement.Perform perform -> compute(perform.value(), perform.target());
      case Statement.Guard(List<Condition> failures, Expression thrown) -> {
        Label failed = code.newLabel();
        Label passed = code.newLabel();
        failures.subList(0, failures.size() - 1).forEach(test -> jumpIf(test, failed));
        jumpIf(failures.getLast().negated(), passed);
        code.labelBinding(failed);
        write(new Statement.Throw(thrown));
        code.labelBinding(passed);
      }
      case Statement.When(List<Condition> tests, List<Statement> body) -> {
        if (tests.size() == 1 && body.getFirst() instanceof Statement.Goto(int target)) {
          jumpIf(tests.getFirst(), labels.get(target));
        } else {
          Label skipped = code.newLabel();
          tests.forEach(test -> jumpIf(test.negated(), skipped));
          body.forEach(this::write);
          code.labelBinding(skipped);
        }
      }
      case Statement.Goto(int target) -> code.goto_(labels.get(target));
      case Statement.Pause _ -> throw new IllegalStateException("only a split routine can pause");
      case Statement.Switch choice -> {
        List<SwitchCase> cases = new ArrayList<>();
        choice.targets().forEach((key, to) -> cases.add(SwitchCase.of(key, labels.get(to))));
        push(choice.key());
        code.lookupswitch(labels.get(choice.otherwise()), cases);
      }
      case Statement.Return exit -> {
        if (exit.value() != null) {
          push(exit.value());
        }
        code.return_(TypeKind.from(routine.result));
      }
      case Statement.Throw(Expression thrown) -> {
        push(thrown);
        code.athrow();
      }
    }
  }

  private void compute(Expression value, @Nullable Local target) {
    push(value);
    if (target != null) {
      code.storeLocal(TypeKind.from(target.type()), slots.slotOf(target));
    }
  }

  private void push(Expression expression) {
    switch (expression) {
      case Literal literal -> {
        switch (literal.carrierBits()) {
          case 32 -> code.loadConstant((int) literal.value());
          case 64 -> code.loadConstant(literal.value());
          default -> push(JavaMembers.call(Int128.class, "signed", Expression.of(literal.value())));
        }
      }
      case Local local -> code.loadLocal(TypeKind.from(local.type()), slots.slotOf(local));
      case Operation operation -> {
        operation.operands().forEach(this::push);
        operation.code().accept(code);
      }
      case Expression.Conditional choice -> {
        Label otherwise = code.newLabel();
        Label end = code.newLabel();
        jumpIf(choice.test().negated(), otherwise);
        push(choice.ifTrue());
        code.goto_(end).labelBinding(otherwise);
        push(choice.ifFalse());
        code.labelBinding(end);
      }
    }
  }

  private void jumpIf(Condition test, Label target) {
    Expression left = test.left();
    Expression right = test.right();
    int bits = left.carrierBits();
    boolean twoInts = false;
    boolean isUnsigned = test.relation() == Relation.BELOW || test.relation() == Relation.NOT_BELOW;
    if (isUnsigned && bits < 128) {
      // The JVM's optimiser knows this idiom, and its earlier tiers are spared a call.
      Expression signBit = left.literal(-1L << (bits - 1));
      left = left.plus(signBit);
      right = right.plus(signBit);
    }
    if (bits == 128) {
      push(JavaMembers.call(Int128.class, isUnsigned ? "compareUnsigned" : "compare", left, right));
    } else if (bits == 64) {
      push(new Operation(CD_int, List.of(left, right), CodeBuilder::lcmp));
    } else {
      push(left);
      twoInts = !right.is(0);
      if (twoInts) {
        push(right);
      }
    }
    code.branch(
        switch (test.relation()) {
          case EQUAL -> twoInts ? Opcode.IF_ICMPEQ : Opcode.IFEQ;
          case NOT_EQUAL -> twoInts ? Opcode.IF_ICMPNE : Opcode.IFNE;
          case LESS, BELOW -> twoInts ? Opcode.IF_ICMPLT : Opcode.IFLT;
          case NOT_LESS, NOT_BELOW -> twoInts ? Opcode.IF_ICMPGE : Opcode.IFGE;
        },
        target);
  }
}
