package dev.cordon.frontend;

import dev.cordon.frontend.abi.CallType;
import dev.cordon.frontend.firmware.DelayLoops;
import dev.cordon.frontend.firmware.DeviceAccesses;
import dev.cordon.frontend.firmware.EndlessLoops;
import dev.cordon.frontend.firmware.Interrupts;
import dev.cordon.frontend.firmware.LinkedProgram;
import dev.cordon.frontend.firmware.LinkerSymbols;
import dev.cordon.frontend.gcc.AdaRunTime;
import dev.cordon.frontend.gcc.AdaUnit;
import dev.cordon.frontend.lower.FunctionLowering;
import dev.cordon.frontend.lower.GlobalLowering;
import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.RaiseSites;
import dev.cordon.frontend.tree.TranslationUnit;
import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.ir.Body;
import dev.cordon.ir.CallAdapter;
import dev.cordon.ir.FrameSize;
import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Lazy;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Symbol;
import dev.cordon.ir.Type;
import dev.cordon.property.Property;
import dev.cordon.target.TargetMachine;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the symbols of a program as its code asks for them. Nothing is lowered before its use. */
final class Linker implements LinkedProgram {
  private final TargetMachine target;
  private final SymbolResolver definitions;
  private final @Nullable AdaRunTime adaRunTime;
  private final MissingFunctions missing;
  private final Set<Property> checked;
  private final CallAdapters adapters;
  private final Map<String, Symbol> symbols = new HashMap<>();
  private final Map<TreeNode, Operand> resolved = new HashMap<>();

  private final OwnSources sources;
  private final DeviceAccesses devices;
  private final Map<Function, Lazy<Body>> uninterrupted = new ConcurrentHashMap<>();
  private final List<Declaration> ownDefinitions;
  private final LinkerSymbols linkerSymbols;
  private final Lazy<Interrupts> interrupts;

  Linker(
      OwnSources sources,
      SymbolResolver definitions,
      @Nullable AdaRunTime adaRunTime,
      Stubs stubs,
      Set<Property> checked) {
    this.target = sources.project().target();
    this.sources = sources;
    this.checked = checked;
    this.definitions = definitions;
    this.adaRunTime = adaRunTime;
    this.missing = new MissingFunctions(this, stubs);
    this.adapters = new CallAdapters(this, definitions);
    this.devices = new DeviceAccesses(this);
    this.ownDefinitions = sources.definitions(definitions);
    this.linkerSymbols = new LinkerSymbols(this, sources.project().linkerScript());
    this.interrupts =
        new Lazy<>(() -> new Interrupts(this, sources.project().request().board().interrupts()));
  }

  /** The target, with the stack that the linker script gives the program. */
  TargetMachine targetAsLinked() {
    return target.with(target.memoryMap().withStackSize(linkerSymbols.stackSize()));
  }

  boolean hasScript() {
    return sources.project().linkerScript().isPresent();
  }

  Interrupts interrupts() {
    return interrupts.get();
  }

  @Override
  public List<Declaration> ownDefinitions() {
    return ownDefinitions;
  }

  @Override
  public @Nullable Declaration ownDefinition(String linkName) {
    return definitions.own(linkName);
  }

  @Override
  public boolean mentions(String linkName) {
    return sources.mention(linkName);
  }

  @Override
  public @Nullable Body uninterruptedBody(Function function) {
    Lazy<Body> body = uninterrupted.get(function);
    return body == null ? null : body.get();
  }

  @Override
  public String preprocessedSourceOf(Declaration function) {
    return sources.preprocessed(function.unit());
  }

  @Override
  public long frameBytesOf(Declaration function) {
    Body body = uninterruptedBody((Function) symbolOf(function));
    return sources
        .measuredFrameOf(function)
        .orElse(body == null ? 0 : FrameSize.of(body) + 2L * Long.BYTES);
  }

  @Override
  public boolean isInTable(Declaration variable) {
    Declaration definition = definitions.of(variable);
    return definition != null && linkerSymbols.placeOf(definition).isPresent();
  }

  @Override
  public TargetMachine target() {
    return target;
  }

  @Override
  public boolean checks(Property property) {
    return checked.contains(property);
  }

  @Override
  public @Nullable RaiseSites raiseSitesAsBuilt(TranslationUnit unit) {
    AdaUnit ada = definitions.adaUnit(unit).orElse(null);
    return ada == null ? null : ada.raiseSitesAsBuilt();
  }

  @Override
  public synchronized Operand addressOf(Declaration reference) {
    Operand address = resolved.get(reference.node());
    if (address == null) {
      address = resolve(reference);
      resolved.put(reference.node(), address);
    }
    return address;
  }

  @Override
  public synchronized Operand addressIgnoringResult(Declaration function) {
    Declaration twin = definitions.twinIgnoringResult(function);
    return twin == null ? addressOf(function) : address(symbolOf(twin));
  }

  @Override
  public Operand addressOfLiteral(TreeNode constant) {
    String linkName = constant.position() + "@" + constant.unit().name();
    return address(global(linkName, "", () -> GlobalLowering.literal(constant, this)));
  }

  @Override
  public Operand addressInLibrary(String linkName) {
    return address(symbolOf(Objects.requireNonNull(definitions.model(linkName), linkName)));
  }

  @Override
  public TreeType signatureOf(Declaration function) {
    Declaration definition = definitions.of(function);
    return definition != null && definition.isFunction()
        ? definition.withoutAlias().type()
        : function.type();
  }

  @Override
  public @Nullable Declaration realDefinitionOf(Declaration function) {
    Declaration named = definitions.of(function);
    if (named == null || !named.isFunction() || function.takesBuiltinType()) {
      return null;
    }
    Declaration definition = named.withoutAlias();
    return definitions.hasRealType(definition) ? definition : null;
  }

  @Override
  public CallAdapter adapterFor(CallType caller) {
    return adapters.forCaller(caller);
  }

  @Override
  public boolean isPresumedPointerFree(Declaration function) {
    return missing.isPresumedPointerFree(function)
        && definitions.of(function) == null
        && definitions.rivalsOf(function).isEmpty()
        && definitions.runTimeName(function.linkName()).isEmpty();
  }

  @Override
  public boolean hasTrampolines() {
    return definitions.hasTrampolines();
  }

  @Override
  public String spellingOf(TreeNode entity) {
    return definitions.simpleName(entity.unit(), entity.text(1));
  }

  @Override
  public boolean isInRunTime(Location place) {
    return adaRunTime != null && adaRunTime.holds(place.file());
  }

  @Override
  public Operand text(String text) {
    String bytes = new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    Global.Definition definition =
        new Global.Definition(
            Global.Kind.CONSTANT,
            bytes.length() + 1L,
            1,
            List.of(new Global.Data(0, bytes)),
            Location.NONE);
    return address(global('"' + text + '"', "", () -> definition));
  }

  @Override
  public Symbol symbolOf(Declaration declared) {
    Declaration definition = declared.withoutAlias();
    String linkName = uniqueName(definition);
    String name = definitions.nameOf(definition);
    if (!definition.isFunction()) {
      return global(
          linkName,
          name,
          definitions.ownerOf(definition),
          durationOf(definition),
          () -> contentsOf(definition));
    }
    Function function =
        sources.hold(definition)
            ? ownFunction(definition, linkName, name)
            : (Function)
                function(linkName, name, definitions.ownerOf(definition), () -> bodyOf(definition));
    adapters.register(function, definition);
    return function;
  }

  private Global.Definition contentsOf(Declaration variable) {
    Global.Definition contents =
        definitions.isWrittenInAda(variable)
            ? GlobalLowering.adaVariable(variable, this)
            : GlobalLowering.variable(variable, this);
    return variable.hasAsyncWriters() || linkerSymbols.holdsAnything(variable)
        ? contents.ofKind(Global.Kind.DEVICE)
        : contents;
  }

  private synchronized Function ownFunction(Declaration definition, String linkName, String name) {
    if (symbols.get(linkName) instanceof Function known) {
      return known;
    }
    Lazy<Body> plain =
        new Lazy<>(
            () -> {
              Body body = devices.redirect(bodyOf(definition));
              return target.isBoard()
                  ? EndlessLoops.mark(DelayLoops.shorten(body, this), this)
                  : body;
            });
    Function function =
        new Function(
            symbols.size(),
            linkName,
            name,
            definitions.ownerOf(definition),
            () -> interrupts().offerIn((Function) symbolOf(definition), plain.get()),
            () -> measuredFrameOf(definition));
    symbols.put(linkName, function);
    uninterrupted.put(function, plain);
    return function;
  }

  private OptionalLong measuredFrameOf(Declaration function) {
    OptionalLong bytes = sources.measuredFrameOf(function);
    return bytes.isEmpty()
        ? bytes
        : OptionalLong.of(
            bytes.getAsLong() + interrupts().entryBytesOf((Function) symbolOf(function)));
  }

  /** The variable that holds what the resolver of an indirect function has returned. */
  Operand resolvedAddressOf(Declaration function) {
    int word = target.pointerBytes();
    return address(
        global(
            uniqueName(function) + "@resolved",
            "",
            () ->
                new Global.Definition(Global.Kind.VARIABLE, word, word, List.of(), Location.NONE)));
  }

  private Body bodyOf(Declaration function) {
    return function.resolver() == null
        ? FunctionLowering.lower(function, this)
        : adapters.throughResolver(function, CallType.ofDefinition(function, target));
  }

  synchronized Symbol function(
      String linkName, String name, Function.Owner owner, Supplier<Body> body) {
    return symbols.computeIfAbsent(
        linkName, _ -> new Function(symbols.size(), linkName, name, owner, body));
  }

  Operand address(Symbol symbol) {
    return new Operand.SymbolAddress(symbol, 0, Type.pointer(target));
  }

  @Override
  public Symbol global(String linkName, String name, Supplier<Global.Definition> definition) {
    return global(
        linkName, name, Function.Owner.LIBRARY, Global.StorageDuration.STATIC, definition);
  }

  private synchronized Symbol global(
      String linkName,
      String name,
      Function.Owner owner,
      Global.StorageDuration duration,
      Supplier<Global.Definition> definition) {
    return symbols.computeIfAbsent(
        linkName, _ -> new Global(symbols.size(), linkName, name, owner, duration, definition));
  }

  private static Global.StorageDuration durationOf(Declaration variable) {
    return variable.isThreadLocal() ? Global.StorageDuration.THREAD : Global.StorageDuration.STATIC;
  }

  /** A name is qualified by its unit where another symbol may have it too. */
  private String uniqueName(Declaration definition) {
    String name = definition.linkName();
    Declaration own = definitions.own(name);
    boolean isShadowed =
        definition.unit().origin() == TranslationUnit.Origin.MODEL
            ? own != null
            : own == null || !own.node().equals(definition.node());
    return definition.linkage() == Declaration.Linkage.LOCAL || isShadowed
        ? name + "@" + definition.unit().name()
        : name;
  }

  private Operand resolve(Declaration reference) {
    Declaration definition = definitions.of(reference);
    if (definition == null) {
      definition = linkerSymbols.synonymOf(reference.linkName()).map(definitions::own).orElse(null);
    }
    if (definition != null) {
      Optional<Operand> inTable = linkerSymbols.placeOf(definition);
      return inTable.isPresent() ? inTable.get() : address(symbolOf(definition));
    }
    Optional<Operand> ofLinker =
        reference.isFunction() ? Optional.empty() : linkerSymbols.addressOf(reference.linkName());
    if (ofLinker.isPresent()) {
      return ofLinker.get();
    }
    Optional<String> rivals = definitions.rivalsOf(reference);
    if (rivals.isPresent()) {
      String linkName = reference.linkName() + "@contested";
      return address(
          reference.isFunction()
              ? function(
                  linkName,
                  reference.name(),
                  Function.Owner.LIBRARY,
                  () -> missing.contested(reference, rivals.get()))
              : global(
                  linkName,
                  reference.name(),
                  () ->
                      new Global.Definition(
                          Global.Kind.MISSING, 0, 1, List.of(), reference.location())));
    }
    // The numbers in the names that GNAT makes up differ from those of the installed library.
    boolean isItsOwn =
        reference.unit().origin() == TranslationUnit.Origin.ADA_RUN_TIME
            && reference.linkage().isDefinition();
    Optional<String> inRunTime =
        isItsOwn
            ? Optional.of(reference.linkName())
            : definitions.runTimeName(reference.linkName());
    if (inRunTime.isPresent()) {
      return address(runTimeSymbol(reference, inRunTime.get()));
    }
    if (reference.linkage() == Declaration.Linkage.OPTIONAL) {
      return Operand.Constant.of(Type.pointer(target), 0);
    }
    return address(
        reference.isFunction()
            ? function(
                reference.linkName(),
                reference.name(),
                Function.Owner.LIBRARY,
                () -> missing.bodyOf(reference))
            : global(reference.linkName(), reference.name(), () -> undefined(reference)));
  }

  /** Such a name is most likely a linker's, and stands for a place whose extent is not known. */
  private Global.Definition undefined(Declaration variable) {
    Global.Definition contents = GlobalLowering.undefined(variable);
    boolean isLinkers =
        target.isBoard()
            && (variable.linkName().startsWith("_") || variable.linkName().equals("end"));
    return isLinkers ? contents.ofKind(Global.Kind.MISSING) : contents;
  }

  /** The unit that defines the symbol is not even read until the symbol is used. */
  private Symbol runTimeSymbol(Declaration reference, String name) {
    AdaRunTime runTime = Objects.requireNonNull(adaRunTime);
    String linkName = name + "@gnat";
    if (!reference.isFunction()) {
      return global(
          linkName,
          "",
          Function.Owner.LIBRARY,
          durationOf(reference),
          () -> {
            Declaration variable =
                reference.linkage().isDefinition() ? reference : runTime.find(name);
            return variable == null
                ? GlobalLowering.undefined(reference)
                : GlobalLowering.variable(variable, this);
          });
    }
    return function(
        linkName,
        name,
        runTime.isTasking(name) ? Function.Owner.TASKING : Function.Owner.LIBRARY,
        () -> {
          Declaration function =
              reference.linkage().isDefinition() ? reference : runTime.find(name);
          return function == null
              ? missing.bodyOf(reference)
              : FunctionLowering.lower(function.withoutAlias(), this);
        });
  }
}
