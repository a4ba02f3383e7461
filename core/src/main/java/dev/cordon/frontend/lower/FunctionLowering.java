package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.TranslationUnit;
import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.frontend.tree.UnsupportedConstructException;
import dev.cordon.ir.Body;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.project.Language;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lowers one function. A statement that is not supported stops the paths that reach it. */
public final class FunctionLowering {
  private static final int LONGEST_RETURN_CHAIN = 4;

  private final LoweringContext linkage;
  private final boolean isRunTimeCode;
  private final boolean isAda;
  private final TreeNode body;
  private final TreeType signature;
  private final BodyBuilder code;
  private final BodyAnalysis analysis;
  private final @Nullable Register resultAddress;
  private final Locals locals;
  private final ExpressionLowering expressions;
  private final BlockNumbering blocks;
  private final ExceptionLowering unwinding;
  private final VariableArguments variableArguments;
  private final ExitStatus exitStatus;
  private final CallLowering calls;
  private final BuiltinLowering builtins;
  private final OverflowChecks overflows;
  private final SuppressedChecks suppressed;
  private final PoolHooks poolHooks;

  private FunctionLowering(Declaration function, LoweringContext linkage) {
    body = Objects.requireNonNull(function.definition());
    this.linkage = linkage;
    isRunTimeCode = linkage.isInRunTime(function.location());
    isAda = linkage.isAda(function);
    signature = function.type();
    code = new BodyBuilder(linkage.target(), function.location());
    analysis = new BodyAnalysis(body);
    resultAddress = signature.result().isAggregate() ? code.temporary(code.pointerType()) : null;
    locals = new Locals(code, linkage, analysis, resultAddress);
    expressions = new ExpressionLowering(code, linkage, locals, isAda ? Language.ADA : Language.C);
    blocks = new BlockNumbering(code, body.nodesFrom(3));
    unwinding = new ExceptionLowering(code, linkage, expressions, blocks);
    Register pack = signature.isVariadic() ? code.temporary(code.pointerType()) : null;
    variableArguments = new VariableArguments(code, linkage, locals, expressions, pack);
    exitStatus = new ExitStatus(code, expressions, function, body);
    calls = new CallLowering(code, linkage, analysis, expressions, variableArguments, unwinding);
    // The C library's allocators have the same attributes, but their blocks are objects already.
    boolean isModel = function.unit().origin() == TranslationUnit.Origin.MODEL;
    TreeNode poolRole = isModel ? null : body.node(0).optional(1);
    poolHooks = new PoolHooks(code, expressions, poolRole, body.node(2).nodesFrom(0));
    builtins = new BuiltinLowering(code, linkage, expressions, calls, variableArguments, unwinding);
    overflows = new OverflowChecks(code, linkage, expressions, function);
    suppressed = new SuppressedChecks(code, linkage, blocks, function);
  }

  public static Body lower(Declaration function, LoweringContext linkage) {
    return new FunctionLowering(function, linkage).lower();
  }

  private Body lower() {
    List<Register> parameters = new ArrayList<>();
    Register chain = null;
    try {
      receiveParameters(parameters);
      TreeNode link = body.optional(1);
      chain = link == null ? null : receive(link, link.type());
      poolHooks.enter();
      lowerFrom(0);
    } catch (UnsupportedConstructException e) {
      code.stopUnsupported(e.construct());
    }
    for (BlockNumbering.Pending block = blocks.next(); block != null; block = blocks.next()) {
      code.enter(block.target());
      code.locate(block.from());
      if (block.region() == 0) {
        lowerFrom(block.source());
      } else {
        unwinding.land(block);
      }
    }
    code.endAfterLastUse(locals.pointerTemporaries());
    return code.finish(
        parameters, chain, signature.result().isScalar() ? signature.result().scalar() : null);
  }

  private void receiveParameters(List<Register> parameters) {
    if (resultAddress != null) {
      parameters.add(resultAddress);
    }
    for (TreeNode parameter : body.node(2).nodesFrom(0)) {
      parameters.add(receive(parameter.node(0), new TreeType(parameter.node(1))));
    }
    Register pack = variableArguments.received();
    if (pack != null) {
      parameters.add(pack);
    }
  }

  /** Without a prototype, a {@code float} parameter is passed as a {@code double}. */
  private Register receive(TreeNode parameter, TreeType passed) {
    TreeType type = parameter.type();
    Place place = locals.placeOf(parameter);
    boolean isPromoted = type.isReal() && passed.size() != type.size();
    if (place instanceof Place.InRegister(Register register) && !isPromoted) {
      return register;
    }
    PlaceAccess access = new PlaceAccess(code);
    TreeType arriving = isPromoted ? passed : type;
    Register received = code.temporary(type.isScalar() ? arriving.scalar() : code.pointerType());
    if (type.isScalar()) {
      access.write(place, type, new ArithmeticLowering(code).convert(received, arriving, type));
    } else if (place instanceof Place.InMemory memory) {
      access.copy(memory, Place.InMemory.at(received, type.bits()));
    } else {
      access.writeComplex(
          place, type, access.readComplex(Place.InMemory.at(received, type.bits()), type));
    }
    return received;
  }

  /** Lowers a block, and with it those that only it leads to. */
  private void lowerFrom(int first) {
    Deque<TreeNode> statements = new ArrayDeque<>(blocks.statements(first));
    try {
      while (true) {
        TreeNode statement = statements.remove();
        locate(statement);
        if (statement.is("goto") && analysis.hasOneWayIn(statement.integer(1))) {
          statements.addAll(blocks.statements(statement.integer(1)));
        } else if (!step(statement)) {
          return;
        }
      }
    } catch (UnsupportedConstructException e) {
      locals.endScratch();
      code.stopUnsupported(e.construct());
    }
  }

  /** What GNAT expands into the program from its run time stays at the program's last location. */
  private void locate(TreeNode statement) {
    if (isRunTimeCode || !linkage.isInRunTime(statement.location(0))) {
      code.locate(statement.location(0));
    }
  }

  /** Lowers a statement, and tells whether the block goes on after it. */
  private boolean step(TreeNode statement) {
    switch (statement.tag()) {
      case "assign" -> {
        Assignment assignment = new Assignment(statement);
        overflows.guard(assignment.source());
        if (!calls.convertsFullResult(assignment.target(), assignment.source())) {
          expressions.assign(assignment);
        }
        exitStatus.after(statement);
      }
      case "call" -> {
        CallSite call = new CallSite(statement);
        suppressed.guard(call);
        if (!overflows.guard(call) && !builtins.lower(call) && !call(call)) {
          return false;
        }
        exitStatus.after(statement);
      }
      case "internal" -> builtins.internal(statement);
      case "assembly" -> new AssemblyLowering(code, linkage, expressions, statement).lower();
      case "index" -> {
        if (AccessChecksLowering.isInProgram(statement)) {
          new AccessChecksLowering(code)
              .checkIndex(expressions.asSize(statement.node(1)), statement.number(2));
        }
      }
      case "end" -> locals.endScope(statement);
      default -> {
        leave(statement);
        return false;
      }
    }
    locals.endScratch();
    return true;
  }

  private boolean call(CallSite call) {
    Optional<String> missing = calls.misjudgedStub(call);
    if (missing.isPresent()) {
      code.emit(
          new Instruction.Stop(code.at(), Instruction.Obstacle.MISSING_FUNCTION, missing.get()));
    } else {
      calls.call(call);
    }
    return missing.isEmpty();
  }

  private void leave(TreeNode statement) {
    switch (statement.tag()) {
      case "goto" -> jump(statement);
      case "if" -> branch(statement);
      case "switch" -> choose(statement);
      case "computed_goto" -> computedGoto(statement);
      case "return" -> returnValue(statement.optional(1));
      case "resume" -> unwinding.resume(statement);
      case "dispatch" -> {
        unwinding.dispatch(statement);
        leave(statement.node(2));
      }
      case "dead_end" -> code.deadEnd();
      default -> code.stopUnsupported(statement.text(1));
    }
  }

  /** GCC merges all returns into one. They are parted again, so that each has its own line. */
  private void jump(TreeNode jump) {
    TreeNode next = jump;
    for (int hops = 0; hops < LONGEST_RETURN_CHAIN && next.is("goto"); hops++) {
      next = blocks.statements(next.integer(1)).getFirst();
      if (next.is("goto") && next.location(0).isKnown()) {
        break;
      }
    }
    if (next.is("return")) {
      locate(next);
      returnValue(next.optional(1));
    } else {
      code.emit(new Instruction.Jump(code.at(), blocks.reach(jump.integer(1))));
    }
  }

  private void branch(TreeNode statement) {
    Optional<TreeNode> onlyWay = suppressed.wayPast(statement);
    if (onlyWay.isPresent()) {
      leave(onlyWay.get());
      return;
    }
    if (isAda) {
      BitFillLoop.headedBy(statement, blocks)
          .ifPresent(run -> run.skipWholeBytes(code, expressions));
    }
    Operand condition = expressions.condition(statement.node(1));
    List<TreeNode> ways = statement.nodesFrom(2);
    int[] targets = new int[ways.size()];
    for (int way = 0; way < targets.length; way++) {
      targets[way] =
          isPlain(ways.get(way)) ? blocks.reach(ways.get(way).integer(1)) : code.newBlock();
    }
    code.emit(new Instruction.Branch(code.at(), condition, targets[0], targets[1]));
    for (int way = 0; way < targets.length; way++) {
      if (!isPlain(ways.get(way))) {
        code.enter(targets[way]);
        locate(ways.get(way));
        leave(ways.get(way));
      }
    }
  }

  /** Whether an edge cannot be a return statement in disguise. */
  private boolean isPlain(TreeNode way) {
    return way.is("goto")
        && !(way.location(0).isKnown() && blocks.statements(way.integer(1)).size() == 1);
  }

  private void choose(TreeNode statement) {
    Operand value = expressions.value(statement.node(1));
    if (value.type().bits() > Long.SIZE) {
      throw new UnsupportedConstructException("a switch on more than 64 bits");
    }
    List<Instruction.Case> cases = new ArrayList<>();
    for (TreeNode option : statement.nodesFrom(3)) {
      long low = option.node(1).number(1);
      long span = BodyBuilder.constant(value.type(), option.node(2).number(1) - low).low();
      cases.add(
          new Instruction.Case(
              BodyBuilder.constant(value.type(), low).low(),
              span,
              blocks.reach(option.integer(0))));
    }
    code.emit(
        new Instruction.Switch(
            code.at(), value, List.copyOf(cases), blocks.reach(statement.integer(2))));
  }

  private void computedGoto(TreeNode statement) {
    Operand label = code.bitsOf(expressions.value(statement.node(1)));
    List<Instruction.Case> cases = new ArrayList<>();
    for (TreeNode option : statement.nodesFrom(2)) {
      cases.add(new Instruction.Case(option.number(1), 0, blocks.reach(option.integer(0))));
    }
    int stray = code.newBlock();
    code.emit(new Instruction.Switch(code.at(), label, List.copyOf(cases), stray));
    code.enter(stray);
    code.stopUnsupported("a computed goto to no label");
  }

  private void returnValue(@Nullable TreeNode value) {
    Operand result = null;
    if (value != null && signature.result().isScalar()) {
      result = poolHooks.leave(expressions.valueAs(value, signature.result()));
    } else if (value != null && resultAddress != null && !locals.isResultInPlace(value)) {
      expressions.initialise(Place.InMemory.at(resultAddress, signature.result().bits()), value);
    }
    if (value == null) {
      exitStatus.beforeBareReturn();
    }
    locals.endScratch();
    code.emit(new Instruction.Return(code.at(), result));
  }
}
