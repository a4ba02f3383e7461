package dev.cordon.jit.compiler;

import dev.cordon.ir.Function;
import dev.cordon.jit.code.ClassFiles;
import dev.cordon.jit.code.Members;
import dev.cordon.jit.code.Resumable;
import dev.cordon.jit.lowering.FunctionLowering;
import dev.cordon.jit.lowering.Linkage;
import dev.cordon.jit.lowering.Signature;
import dev.cordon.jit.lowering.State;
import dev.cordon.jit.lowering.Tier;
import dev.cordon.jit.runtime.Callees;
import dev.cordon.jit.runtime.Counters;
import dev.cordon.jit.runtime.World;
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
final class Loader extends ClassLoader implements Linkage, Supplier<Callees> {
  /** The start of a program, and how much of the stack it takes. */
  record Start(Resumable routine, long frameBytes) {}

  /** The launcher's options for the JVM name these packages. */
  private static final String TUNED_PACKAGE = "compiled.";

  private static final String QUICK_PACKAGE = "quick.";

  private record Call(Function function, Signature signature) {}

  private final World world;
  private final Catalogue catalogue;
  private final Callees callees;
  private final Map<String, Supplier<byte[]>> promised = new HashMap<>();
  private final List<Signature> signatures = new ArrayList<>();
  private final Map<Call, Object> callables = new HashMap<>();
  private final Map<Function, Integer> entryCounters = new HashMap<>();
  private int comparisonSites;

  Loader(World world, Catalogue catalogue) {
    super(Loader.class.getClassLoader());
    this.world = world;
    this.catalogue = catalogue;
    callees = new Callees(world, this::callable);
    promise(State.CLASS.displayName(), _ -> State.classFile());
  }

  Start start(Function function) {
    FunctionLowering.Lowered lowered = FunctionLowering.start(function, world, this);
    ClassDesc pieces = promise("StartPieces", name -> ClassFiles.pieces(name, lowered.routine()));
    ClassFiles.MethodBody forwarding =
        (method, type, arguments) ->
            Members.invoke(Opcode.INVOKESTATIC, pieces, method, type, arguments);
    ClassDesc start =
        promise("Start", name -> ClassFiles.subclass(name, Resumable.class, forwarding));
    return new Start((Resumable) instanceOf(start), lowered.frameBytes());
  }

  @Override
  public Callees get() {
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
                name, FunctionLowering.callee(function, signature, tier, world, this).routine()));
  }

  @Override
  public boolean isHot(Function function) {
    Integer entry = entryCounters.get(function);
    return entry != null && entry < Counters.CAPACITY && world.counters.isHot(entry) != 0;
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
    Catalogue.Range range = catalogue.rangeOf(function);
    if (entryCounters.putIfAbsent(function, range.first()) == null) {
      world.counters.watch(range.first(), range.numbers().size());
    }
    return Objects.requireNonNull(range.numbers().get(new Catalogue.Key(block, target)));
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
                            functionClass(function, signature, Tier.QUICK)))));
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
    return signature.methodType(world.settings.specification());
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
