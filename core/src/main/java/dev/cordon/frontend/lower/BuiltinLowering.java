package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.TranslationUnit;
import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.frontend.tree.UnsupportedConstructException;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Type;
import dev.cordon.project.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The calls that become instructions: the machine's primitives, and GCC's built-in functions. */
record BuiltinLowering(
    BodyBuilder code,
    LoweringContext linkage,
    ExpressionLowering expressions,
    CallLowering calls,
    VariableArguments variableArguments,
    ExceptionLowering unwinding) {
  private static final String PRIMITIVE = "__cordon_";
  private static final String BUILTIN = "__builtin_";
  private static final int STACK_ALIGNMENT = 16;

  /** Lowers the call, unless it is an ordinary one. */
  boolean lower(CallSite call) {
    if (!call.callee().is("function")) {
      return false;
    }
    Declaration callee = new Declaration(call.callee());
    if (callee.linkage() != Declaration.Linkage.UNDEFINED) {
      return false;
    }
    String name = callee.name().startsWith(BUILTIN) ? callee.name() : callee.linkName();
    return name.startsWith(PRIMITIVE)
        ? primitive(name.substring(PRIMITIVE.length()), call)
        : builtin(name, call);
  }

  /** Lowers one of GCC's internal operations. */
  void internal(TreeNode statement) {
    TreeNode target = statement.optional(1);
    TreeNode arguments = statement.node(2);
    String name = statement.bytes(3);
    if (name.equals("VA_ARG")) {
      variableArguments.next(target, arguments.node(0), new TreeType(statement.node(4)));
      return;
    }
    Operator operator =
        switch (name) {
          case "ADD_OVERFLOW" -> Operator.ADD;
          case "SUB_OVERFLOW" -> Operator.SUB;
          case "MUL_OVERFLOW" -> Operator.MUL;
          default -> throw new UnsupportedConstructException("the operation " + name);
        };
    if (target != null) {
      OverflowArithmetic arithmetic = new OverflowArithmetic(code, expressions);
      expressions.store(
          target,
          arithmetic.compute(operator, target.type().part(), arguments.node(0), arguments.node(1)));
    }
  }

  private boolean primitive(String name, CallSite call) {
    switch (name) {
      case "copy" -> copy(call);
      case "fill" -> fill(call);
      case "ada_bounded" ->
          give(call, new AdaArrayBounds(code, linkage, expressions).bounded(call));
      case "ada_unbounded" ->
          give(call, new AdaArrayBounds(code, linkage, expressions).unbounded(call));
      case "select" ->
          give(
              call,
              code.select(expressions.condition(call.argument(0)), value(call, 1), value(call, 2)));
      default -> {
        for (Primitive primitive : Primitive.values()) {
          if (primitive.name().equalsIgnoreCase(name)) {
            intrinsic(primitive, call);
            return true;
          }
        }
        return false;
      }
    }
    return true;
  }

  private void intrinsic(Primitive primitive, CallSite call) {
    List<Operand> arguments = new ArrayList<>();
    List<TreeType> parameters = call.type().parameters();
    if (parameters.size() != primitive.arity()) {
      throw new UnsupportedConstructException(
          "a call of one of Cordon's primitives without its prototype");
    }
    for (int index = 0; index < parameters.size(); index++) {
      arguments.add(expressions.valueAs(call.argument(index), parameters.get(index)));
    }
    Operand.Register result =
        call.target() == null ? null : code.temporary(call.type().result().scalar());
    int unwind =
        primitive == Primitive.RAISE
            ? unwinding.blockOf(call.landingPad())
            : Instruction.NO_HANDLER;
    code.emit(
        new Instruction.Intrinsic(code.at(), result, primitive, List.copyOf(arguments), unwind));
    if (result != null) {
      give(call, result);
    }
  }

  private boolean builtin(String name, CallSite call) {
    switch (name) {
      case "alloca", "__builtin_alloca" -> allocate(call, STACK_ALIGNMENT);
      case "__builtin_alloca_with_align", "__builtin_alloca_with_align_and_max" ->
          allocate(call, Math.max(STACK_ALIGNMENT, call.argument(1).number(1) / Byte.SIZE));
      case "setjmp", "_setjmp", "sigsetjmp", "__sigsetjmp" -> {
        code.call(null, linkage.addressInLibrary("__cordon_check_jump_buffer"), value(call, 0));
        give(call, code.compute(Type.INT, Primitive.SETJMP, value(call, 0)));
      }
      case "__builtin_memcpy" -> {
        if (isInC(call)) {
          return false;
        }
        copy(call);
      }
      case "__builtin_memmove" -> copy(call);
      case "__builtin_memset" -> fill(call);
      case "__builtin_va_start" -> variableArguments.start(call.argument(0));
      case "__builtin_va_copy" -> variableArguments.copy(call.argument(0), call.argument(1));
      case "__builtin_va_end", "__builtin_stack_restore", "__builtin_prefetch" -> {}
      case "__builtin_stack_save", "__builtin_dwarf_cfa", "__builtin_constant_p" ->
          give(call, code.size(0));
      case "__builtin_expect", "__builtin_expect_with_probability", "__builtin_assume_aligned" ->
          give(call, value(call, 0));
      case "__builtin_object_size", "__builtin_dynamic_object_size" ->
          give(call, code.size(call.argument(1).number(1) < 2 ? -1 : 0));
      case "__builtin_trap" -> code.call(null, linkage.addressInLibrary("__cordon_trap"));
      case "__builtin_unreachable" ->
          throw new UnsupportedConstructException("reaching __builtin_unreachable");
      case "__builtin_signbit", "__builtin_signbitf", "__builtin_signbitl" ->
          give(call, code.compare(Operator.SLT, code.bitsOf(value(call, 0)), 0));
      case "__builtin_copysign", "__builtin_copysignf", "__builtin_copysignl" ->
          give(call, new ArithmeticLowering(code).copySign(value(call, 0), value(call, 1)));
      case "__builtin_eh_pointer" -> give(call, exception(call, 0));
      case "__builtin_eh_copy_values" ->
          code.emit(new Instruction.Move(code.at(), exception(call, 0), exception(call, 1)));
      case "__builtin_init_descriptor", "__builtin_init_trampoline" -> {
        Operand descriptor = descriptorIn(value(call, 0));
        code.store(descriptor, value(call, 2));
        code.store(code.advance(descriptor, code.pointerType().bytes()), value(call, 1));
      }
      case "__builtin_adjust_descriptor", "__builtin_adjust_trampoline" ->
          give(call, code.advance(descriptorIn(value(call, 0)), 1));
      default -> {
        return new AtomicBuiltins(code, expressions).lower(name, call);
      }
    }
    return true;
  }

  /**
   * A descriptor stands in for a trampoline too. It starts at the first even address of its room.
   */
  private Operand descriptorIn(Operand room) {
    return code.advance(room, code.binary(Operator.AND, code.bitsOf(room), 1));
  }

  private void allocate(CallSite call, long alignment) {
    Operand object =
        code.compute(
            code.pointerType(),
            Primitive.ALLOCATE_ON_STACK,
            expressions.asSize(call.argument(0)),
            BodyBuilder.constant(Type.INT, alignment));
    TreeNode target = call.target();
    if (target != null) {
      calls.deliverAddress(target, object);
    }
  }

  /**
   * A C program gets the model, which looks for overlap. GNAT calls it only where there is none.
   */
  private static boolean isInC(CallSite call) {
    return call.node().unit().origin() == TranslationUnit.Origin.PROGRAM
        && Language.of(call.node().unit().name()).equals(Optional.of(Language.C));
  }

  private void copy(CallSite call) {
    Operand target = value(call, 0);
    code.emit(
        new Instruction.Copy(
            code.at(), target, value(call, 1), expressions.asSize(call.argument(2))));
    give(call, target);
  }

  private void fill(CallSite call) {
    Operand target = value(call, 0);
    code.emit(
        new Instruction.Fill(
            code.at(),
            target,
            code.retype(value(call, 1), Type.BYTE),
            expressions.asSize(call.argument(2))));
    give(call, target);
  }

  private Operand.Register exception(CallSite call, int index) {
    return unwinding.exceptionOf(call.argument(index).integer(1));
  }

  private Operand value(CallSite call, int index) {
    if (index >= call.arguments().size()) {
      throw new UnsupportedConstructException("a call with too few arguments");
    }
    return expressions.value(call.argument(index));
  }

  private void give(CallSite call, Operand result) {
    TreeNode target = call.target();
    if (target != null) {
      expressions.store(target, result);
    }
  }
}
