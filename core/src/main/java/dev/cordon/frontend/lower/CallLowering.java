package dev.cordon.frontend.lower;

import dev.cordon.frontend.abi.CallType;
import dev.cordon.frontend.lower.Place.InMemory;
import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.TranslationUnit;
import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.ir.CallAdapter;
import dev.cordon.ir.Conversion;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lowers calls by the convention that {@link Body} gives. */
final class CallLowering {
  private record Callee(Operand address, @Nullable Operand chain) {}

  /** The whole result of a library function that the caller took to return {@code int}. */
  private record FullResult(Operand value, Conversion extension) {}

  private final BodyBuilder code;
  private final LoweringContext linkage;
  private final BodyAnalysis analysis;
  private final ExpressionLowering expressions;
  private final PlaceLowering places;
  private final PlaceAccess access;
  private final ArithmeticLowering arithmetic;
  private final VariableArguments variableArguments;
  private final ExceptionLowering unwinding;
  private final Map<TreeNode, FullResult> fullResults = new HashMap<>();

  CallLowering(
      BodyBuilder code,
      LoweringContext linkage,
      BodyAnalysis analysis,
      ExpressionLowering expressions,
      VariableArguments variableArguments,
      ExceptionLowering unwinding) {
    this.code = code;
    this.linkage = linkage;
    this.analysis = analysis;
    this.expressions = expressions;
    this.places = expressions.places();
    this.access = new PlaceAccess(code);
    this.arithmetic = new ArithmeticLowering(code);
    this.variableArguments = variableArguments;
    this.unwinding = unwinding;
  }

  /** The function that the call hands a pointer although its stub presumes none, if any. */
  Optional<String> misjudgedStub(CallSite call) {
    if (call.callee().is("function")
        && linkage.isPresumedPointerFree(new Declaration(call.callee()))) {
      for (TreeNode argument : call.arguments()) {
        if (argument.type().holdsPointers()) {
          return Optional.of(new Declaration(call.callee()).name());
        }
      }
    }
    return Optional.empty();
  }

  void call(CallSite call) {
    Declaration function = call.callee().is("function") ? new Declaration(call.callee()) : null;
    boolean isOwn = call.node().unit().origin() == TranslationUnit.Origin.PROGRAM;
    Declaration real = function != null && isOwn ? linkage.realDefinitionOf(function) : null;
    CallAdapter adapter =
        function == null || (real != null && !agrees(call, real))
            ? linkage.adapterFor(typeOf(call))
            : null;
    TreeType signature =
        function == null || adapter != null ? call.type() : linkage.signatureOf(function);
    TreeType returned = call.type().result();
    TreeNode target = call.target();
    List<Operand> arguments = new ArrayList<>();
    InMemory aggregate = null;
    boolean isInPlace =
        target != null && !returned.isComplex() && (call.returnsInPlace() || returned.size() < 0);
    if (returned.isAggregate()) {
      aggregate = target != null && isInPlace ? places.inMemory(target) : places.scratch(returned);
      arguments.add(access.accessAddress(aggregate));
    }
    boolean packs = adapter == null && signature.isVariadic();
    int named = packs ? signature.parameters().size() : Integer.MAX_VALUE;
    addArguments(call, signature, named, arguments);
    boolean isImplicit =
        real == null
            && !call.type().hasPrototype()
            && returned.isScalar()
            && signature.result().isScalar();
    TreeType received = isImplicit ? signature.result() : returned;
    Register result =
        target != null && received.isScalar() ? code.temporary(received.scalar()) : null;
    Callee callee = callee(call);
    if (isRaiseInLibrary(call)) {
      code.call(null, linkage.addressInLibrary("__cordon_ada_library_raises"));
    }
    int unwind = unwinding.blockOf(call.landingPad());
    Operand address = callee.address();
    if (adapter != null
        && address instanceof Operand.SymbolAddress known
        && known.offset() == 0
        && known.symbol() instanceof Function entered) {
      address = new Operand.SymbolAddress(adapter.entryTo(entered), 0, known.type());
      adapter = null;
    }
    code.emit(
        new Instruction.Call(
            code.at(), result, address, List.copyOf(arguments), callee.chain(), unwind, adapter));
    if (target == null) {
      return;
    }
    if (result != null) {
      deliver(target, new FullResult(result, ArithmeticLowering.extension(received)));
    } else if (aggregate != null && returned.isComplex()) {
      expressions.store(target, access.readComplex(aggregate, returned));
    } else if (aggregate != null && !isInPlace) {
      access.copy(places.inMemory(target), aggregate);
    }
  }

  /** Assigns the result of a built-in function that returns a pointer. */
  void deliverAddress(TreeNode target, Operand result) {
    deliver(target, new FullResult(result, Conversion.UNSIGNED));
  }

  private void deliver(TreeNode target, FullResult result) {
    if (target.is("local")
        && target.bytes(1).isEmpty()
        && !result.value().type().equals(target.type().scalar())) {
      fullResults.put(target, result);
    }
    expressions.store(
        target, arithmetic.convert(result.value(), result.extension(), target.type()));
  }

  /**
   * Lowers an assignment, if it converts the result of an implicitly declared function. GCC knows
   * that {@code malloc} returns a pointer even where no header says so, and programs rely on it.
   */
  boolean convertsFullResult(TreeNode target, TreeNode source) {
    boolean converts =
        source.is("nop_expr") || source.is("convert_expr") || source.is("float_expr");
    FullResult full = converts ? fullResults.get(source.node(1)) : null;
    if (full != null) {
      expressions.store(target, arithmetic.convert(full.value(), full.extension(), target.type()));
    }
    return full != null;
  }

  private boolean agrees(CallSite call, Declaration definition) {
    CallType caller = typeOf(call);
    return definition.resolver() == null
        && (call.target() == null ? caller.ignoringResult() : caller)
            .suits(CallType.ofDefinition(definition, code.target()), code.target());
  }

  private CallType typeOf(CallSite call) {
    List<TreeType> types = new ArrayList<>();
    for (TreeNode argument : call.arguments()) {
      types.add(argument.type());
    }
    return CallType.ofCaller(call.type(), types, code.target());
  }

  /** The arguments that follow the named ones go into a pack. */
  private void addArguments(CallSite call, TreeType signature, int named, List<Operand> lowered) {
    List<TreeType> parameters = signature.parameters();
    List<TreeType> types = new ArrayList<>();
    List<Operand> values = new ArrayList<>();
    for (TreeNode argument : call.arguments()) {
      TreeType type = CallType.passedAs(parameters, types.size(), argument.type());
      types.add(type);
      values.add(
          type.isScalar() ? expressions.valueAs(argument, type) : addressOfAggregate(argument));
    }
    int count = values.size();
    lowered.addAll(values.subList(0, Math.min(named, count)));
    if (named <= count) {
      lowered.add(
          variableArguments.pack(
              signature, types.subList(named, count), values.subList(named, count)));
    }
  }

  /** Anything but a whole variable is copied first, so that a bad access is the caller's. */
  private Operand addressOfAggregate(TreeNode argument) {
    if (argument.is("local") || argument.is("variable") || argument.is("with_size_expr")) {
      return access.address(places.inMemory(argument));
    }
    InMemory copy = places.scratch(argument.type());
    expressions.initialise(copy, argument);
    return copy.base();
  }

  /** {@code Ada.Exceptions} only raises what its caller asks for. */
  private boolean isRaiseInLibrary(CallSite call) {
    Location place = call.node().location(0);
    return linkage.isInRunTime(place)
        && !place.file().endsWith("/a-except.adb")
        && (call.calls("__gnat_raise_exception")
            || call.calls("__gnat_rcheck_CE_Explicit_Raise")
            || call.calls("__gnat_rcheck_PE_Explicit_Raise"));
  }

  private Callee callee(CallSite call) {
    if (analysis.makesExternalTag(call)) {
      return new Callee(linkage.addressInLibrary("__cordon_ada_tag_image"), null);
    }
    TreeNode chain = call.chain();
    Operand address =
        call.callee().is("function") ? addressOfFunction(call) : expressions.value(call.callee());
    if ((call.mayUseDescriptor() || linkage.hasTrampolines())
        && address instanceof Register
        && chain == null) {
      return throughDescriptor(address);
    }
    return new Callee(address, chain == null ? null : expressions.value(chain));
  }

  private Operand addressOfFunction(CallSite call) {
    Declaration function = new Declaration(call.callee());
    return call.target() == null
        ? linkage.addressIgnoringResult(function)
        : linkage.addressOf(function);
  }

  /** An odd address is one past a descriptor, which holds a static chain and then a function. */
  private Callee throughDescriptor(Operand address) {
    Register function = code.temporary(code.pointerType());
    Register chain = code.temporary(code.pointerType());
    code.emit(new Instruction.Move(code.at(), function, address));
    code.emit(new Instruction.Move(code.at(), chain, BodyBuilder.constant(code.pointerType(), 0)));
    int nested = code.newBlock();
    int ready = code.newBlock();
    Operand isOdd = code.isNotZero(code.binary(Operator.AND, code.bitsOf(address), 1));
    code.emit(new Instruction.Branch(code.at(), isOdd, nested, ready));
    code.enter(nested);
    code.emit(
        new Instruction.Move(code.at(), chain, code.load(chain.type(), code.advance(address, -1))));
    Operand second = code.advance(address, code.pointerType().bytes() - 1L);
    code.emit(new Instruction.Move(code.at(), function, code.load(function.type(), second)));
    code.emit(new Instruction.Jump(code.at(), ready));
    code.enter(ready);
    return new Callee(function, chain);
  }
}
