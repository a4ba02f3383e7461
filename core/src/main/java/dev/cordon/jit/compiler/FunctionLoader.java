package dev.cordon.jit.compiler;

import dev.cordon.ir.CallAdapter;
import dev.cordon.ir.Function;
import dev.cordon.jit.code.ClassFiles;
import dev.cordon.jit.code.JavaMembers;
import dev.cordon.jit.code.Resumable;
import dev.cordon.jit.lowering.CodeLinker;
import dev.cordon.jit.lowering.FunctionCompiler;
import dev.cordon.jit.lowering.RuntimeAccess;
import dev.cordon.jit.lowering.Signature;
import dev.cordon.jit.lowering.Tier;
import dev.cordon.jit.runtime.CoverageCounters;
import dev.cordon.jit.runtime.FunctionPointers;
import dev.cordon.jit.runtime.RuntimeState;
import java.lang.classfile.Opcode;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Holds one machine's code. Each function is a class of its own, which the JVM asks for when a call
 * of it first runs.
 */
final class FunctionLoader extends ClassLoader implements CodeLinker, Supplier<FunctionPointers> {
  /** The start of a program, and how much of the stack it takes. */
  record Start(Resumable routine, long frameBytes) {}

  /** The launcher's options for the JVM name these packages. */
  private static final String TUNED_PACKAGE = "compiled.";

  private static final String QUICK_PACKAGE = "quick.";

  private record Call(Function function, Signature signature) {}

  private final RuntimeState runtime;
  private final EdgeTable edgeTable;
  private final FunctionPointers callees;
  private final Map<String, Supplier<byte[]>> promised = new HashMap<>();
  private final List<Signature> signatures = new ArrayList<>();
  private final Map<Call, Object> callables = new HashMap<>();
  private final Map<Function, Integer> entryCounters = new HashMap<>();
  private int comparisonSites;

  FunctionLoader(RuntimeState runtime, EdgeTable edgeTable) {
    super(FunctionLoader.class.getClassLoader());
    this.runtime = runtime;
    this.edgeTable = edgeTable;
    callees = new FunctionPointers(runtime, this::callable);
    promise(RuntimeAccess.CLASS.displayName(), _ -> RuntimeAccess.classFile());
  }

  Start start(Function function) {
    FunctionCompiler.Lowered lowered = FunctionCompiler.start(function, runtime, this);
    ClassDesc pieces = promise("StartPieces", name -> ClassFiles.pieces(name, lowered.routine()));
    ClassFiles.MethodBody forwarding =
        (method, type, arguments) ->
            JavaMembers.invoke(Opcode.INVOKESTATIC, pieces, method, type, arguments);
    ClassDesc start =
        promise("Start", name -> ClassFiles.subclass(name, Resumable.class, forwarding));
    return new Start((Resumable) instanceOf(start), lowered.frameBytes());
  }

  @Override
  public FunctionPointers get() {
    return callees;
  }

  @Override
  public ClassDesc functionClass(Function function, Signature signature, Tier wanted) {
    Tier tier = function.isLibrary() ? Tier.TUNED : wanted;
    return promise(
        tier == Tier.QUICK ? QUICK_PACKAGE : TUNED_PACKAGE,
        nameOf(function, signature),
        name ->
            ClassFiles.function(
                name,
                FunctionCompiler.callee(function, signature, tier, runtime, this).routine(),
                tier.sizeLimit()));
  }

  @Override
  public boolean isHot(Function function) {
    Integer entry = entryCounters.get(function);
    return entry != null && entry < CoverageCounters.CAPACITY && runtime.counters.isHot(entry) != 0;
  }

  @Override
  public int numberOf(Signature signature) {
    if (!signatures.contains(signature)) {
      signatures.add(signature);
    }
    return signatures.indexOf(signature) + 1;
  }

  @Override
  public ClassDesc callableClass(Signature signature) {
    return promise(
        "Callable" + numberOf(signature), name -> ClassFiles.callable(name, typeOf(signature)));
  }

  @Override
  public int counter(Function function, int block, int target) {
    EdgeTable.Range range = edgeTable.rangeOf(function);
    if (entryCounters.putIfAbsent(function, range.first()) == null) {
      runtime.counters.watch(range.first(), range.numbers().size());
    }
    return Objects.requireNonNull(range.numbers().get(new EdgeTable.Key(block, target)));
  }

  @Override
  public int newComparisonSite() {
    return comparisonSites++;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    Supplier<byte[]> promise = promised.get(name);
    if (promise == null) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    byte[] code = promise.get();
    return defineClass(name, code, 0, code.length);
  }

  private Object callable(Function function, int number) {
    Signature signature = signatures.get(number - 1);
    CallAdapter adapter = signature.adapter();
    Function entry = adapter == null ? function : adapter.entryTo(function);
    return callables.computeIfAbsent(
        new Call(function, signature),
        _ ->
            instanceOf(
                promise(
                    nameOf(function, signature) + "_pointer",
                    name ->
                        ClassFiles.forwarder(
                            name,
                            callableClass(signature),
                            typeOf(signature),
                            functionClass(entry, signature.direct(), Tier.QUICK)))));
  }

  private ClassDesc promise(String name, java.util.function.Function<ClassDesc, byte[]> maker) {
    return promise(TUNED_PACKAGE, name, maker);
  }

  private ClassDesc promise(
      String prefix, String name, java.util.function.Function<ClassDesc, byte[]> maker) {
    ClassDesc type = ClassDesc.of(prefix + name);
    promised.putIfAbsent(prefix + name, () -> maker.apply(type));
    return type;
  }

  private Object instanceOf(ClassDesc type) {
    try {
      return loadClass(TUNED_PACKAGE + type.displayName()).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private MethodTypeDesc typeOf(Signature signature) {
    return signature.methodType(runtime.settings.specification());
  }

  /** The function's own name is there for profilers. */
  private String nameOf(Function function, Signature signature) {
    StringBuilder name = new StringBuilder();
    function
        .name()
        .chars()
        .limit(64)
        .forEach(c -> name.append(Character.isLetterOrDigit(c) ? (char) c : '_'));
    return name + "_" + function.index() + "_" + numberOf(signature);
  }
}
