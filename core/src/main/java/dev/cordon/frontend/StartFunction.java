package dev.cordon.frontend;

import dev.cordon.frontend.lower.BodyBuilder;
import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.TranslationUnit;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.input.Choice;
import dev.cordon.ir.Body;
import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Symbol;
import dev.cordon.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes the function at which a program starts: set-up, the entry point, and then {@code exit}.
 */
final class StartFunction {
  /** How the entry point is reached. */
  enum Kind {
    DIRECT,
    /** Through a generated driver, which says itself when it has made the arguments. */
    DRIVEN,
    /** Directly, with {@code argc == 0}, which Linux allowed before version 5.18. */
    EMPTY_COMMAND_LINE
  }

  static final String MAIN = "main";

  private final Linker linker;
  private final SymbolResolver definitions;
  private final Kind kind;
  private final BodyBuilder code;
  private final MainArguments mainArguments;
  private final Map<Integer, String> handlers = new TreeMap<>();
  private int unwind = Instruction.NO_HANDLER;

  StartFunction(Linker linker, SymbolResolver definitions, List<String> assumptions, Kind kind) {
    this.linker = linker;
    this.definitions = definitions;
    this.code = new BodyBuilder(linker.target(), Location.NONE);
    this.kind = kind;
    this.mainArguments =
        new MainArguments(
            code,
            kind == Kind.EMPTY_COMMAND_LINE
                ? MainArguments.Count.ZERO
                : MainArguments.Count.AT_LEAST_ONE);
    for (String assumption : assumptions) {
      code.perform(Primitive.NOTE, linker.text(assumption));
    }
  }

  /** Firmware reaches {@code main} through its reset handler, which a linker script may name. */
  Body inC(List<TranslationUnit> units, Declaration entry, Optional<String> entryOfScript) {
    runConstructors(units);
    Optional<Function> reset =
        entry.linkName().equals(MAIN) ? resetHandler(entryOfScript) : Optional.empty();
    if (reset.isEmpty()) {
      return exit(enter(entry));
    }
    code.perform(
        Primitive.NOTE, linker.text("The start-up code gives the variables their first values."));
    code.perform(Primitive.ENTER);
    code.call(null, linker.address(reset.get()));
    return exit(BodyBuilder.constant(Type.INT, 0));
  }

  /** Without a linker script, the symbols that start-up code works with mean nothing. */
  private Optional<Function> resetHandler(Optional<String> entryOfScript) {
    if (!linker.target().isBoard() || !linker.hasScript()) {
      return Optional.empty();
    }
    Optional<Function> reset =
        linker
            .interrupts()
            .resetHandler()
            .or(
                () ->
                    entryOfScript
                        .filter(name -> !name.equals(MAIN))
                        .map(definitions::own)
                        .filter(Declaration::isFunction)
                        .map(own -> (Function) linker.symbolOf(own)));
    if (reset.isPresent() && !isWhole(reset.get())) {
      code.perform(
          Primitive.NOTE,
          linker.text(
              reset.get().name()
                  + ", which is in assembly or missing, only prepares memory and calls main."));
      return Optional.empty();
    }
    return reset;
  }

  private boolean isWhole(Function function) {
    Body body = linker.uninterruptedBody(function);
    return body != null
        && body.blocks().stream()
            .noneMatch(
                block ->
                    block.instructions().getLast() instanceof Instruction.Stop stop
                        && stop.subject().contains("assembly"));
  }

  /**
   * Library-level objects are finalised after an Ada main program, and after no other entry point.
   */
  Body withAda(List<TranslationUnit> units, Declaration entry) {
    runConstructors(units);
    boolean isAdaMain = entry.linkName().startsWith(AdaCodebase.MAIN_PREFIX);
    boolean isMain = isAdaMain || entry.linkName().equals(MAIN);
    handleWith(isMain ? "__cordon_ada_main_failed" : "__cordon_ada_elaboration_failed");
    call(null, ownFunction("adainit"), List.of());
    handleWith(isMain ? "__cordon_ada_main_failed" : "__cordon_ada_entry_failed");
    Operand status = enter(entry);
    if (isAdaMain) {
      call(null, ownFunction("adafinal"), List.of());
      status =
          entry.type().result().isScalar()
              ? status
              : code.load(Type.INT, linker.addressInLibrary("gnat_exit_status"));
    }
    return exit(status);
  }

  /** Destructors are registered first, so that they run after the program's own exit handlers. */
  private void runConstructors(List<TranslationUnit> units) {
    for (TranslationUnit unit : units) {
      if (unit.hasStartUpAssembly()) {
        code.perform(
            Primitive.GIVE_UP,
            Primitive.Obstacle.UNSUPPORTED.operand(),
            linker.text("the assembly that " + unit.name() + " runs at the start or the end"));
      }
    }
    linker.interrupts().install(code);
    StartUpLists lists = new StartUpLists(units, code.pointerType().bytes());
    for (Declaration function : lists.indirectFunctions()) {
      Register chosen = code.temporary(code.pointerType());
      call(chosen, Objects.requireNonNull(function.resolver()), List.of());
      code.store(linker.resolvedAddressOf(function), chosen);
    }
    for (StartUpLists.Entry destructor : lists.finalisers()) {
      code.call(null, linker.addressInLibrary("atexit"), addressOf(destructor));
    }
    for (StartUpLists.Entry constructor : lists.initialisers()) {
      Function function = initialFunctionOf(constructor);
      List<Operand> arguments = function == null ? List.of() : mainArguments.passedTo(function);
      code.call(null, addressOf(constructor), arguments.toArray(new Operand[0]));
    }
  }

  private Operand addressOf(StartUpLists.Entry entry) {
    Operand address = linker.address(linker.symbolOf(entry.symbol()));
    return entry.symbol().isFunction()
        ? address
        : code.load(code.pointerType(), code.advance(address, entry.offset()));
  }

  /** Null if the variable does not start out with a function there. */
  private @Nullable Function initialFunctionOf(StartUpLists.Entry entry) {
    Symbol symbol = linker.symbolOf(entry.symbol());
    if (symbol instanceof Global variable) {
      for (Global.Part part : variable.definition().parts()) {
        if (part.offset() == entry.offset() && part instanceof Global.Address address) {
          symbol = address.target().symbol();
        }
      }
    }
    return symbol instanceof Function function ? function : null;
  }

  /** Calls the entry point, and gives the exit status. Any other result stays reachable. */
  private Operand enter(Declaration entry) {
    TreeType type = entry.type().result();
    boolean isMain =
        entry.linkName().equals(MAIN) || entry.linkName().startsWith(AdaCodebase.MAIN_PREFIX);
    if (!isMain) {
      code.store(linker.addressInLibrary("__cordon_has_callers"), Operand.Constant.of(Type.INT, 1));
    }
    if (!entry.linkName().equals(MAIN) && linker.interrupts().hasInterruptHandlers()) {
      code.call(null, linker.addressInLibrary("__cordon_start_interrupts"));
    }
    List<Operand> arguments = new ArrayList<>();
    Register result = type.isScalar() ? code.register(type.scalar(), "result") : null;
    if (type.isAggregate()) {
      arguments.add(
          code.slot(
              new Body.Slot("result", Math.max(type.size(), 0), type.alignment(), Location.NONE)));
    }
    if (entry.linkName().equals(Codebase.FUZZ_TARGET)) {
      fuzz(entry);
    } else {
      arguments.addAll(entry.linkName().equals(MAIN) ? commandLine(entry) : List.of());
      if (kind != Kind.DRIVEN) {
        code.perform(Primitive.ENTER);
      }
      call(result, entry, arguments);
    }
    if (result != null && !isMain && !entry.linkName().equals(Codebase.FUZZ_TARGET)) {
      code.perform(Primitive.OBSERVE_RESULT, code.retype(result, Type.integer(Long.SIZE)));
    }
    boolean givesStatus = isMain && result != null && result.type().equals(Type.INT);
    return result != null && givesStatus ? result : BodyBuilder.constant(Type.INT, 0);
  }

  private List<Operand> commandLine(Declaration main) {
    return mainArguments.passedTo((Function) linker.symbolOf(main));
  }

  private void fuzz(Declaration target) {
    code.store(
        linker.addressInLibrary("__cordon_is_fuzz_target"), Operand.Constant.of(Type.INT, 1));
    Declaration initialise = definitions.own("LLVMFuzzerInitialize");
    if (initialise != null && initialise.isFunction()) {
      List<Operand> addresses = new ArrayList<>();
      for (Operand value : commandLine(initialise)) {
        int size = value.type().bytes();
        addresses.add(code.slot(new Body.Slot("", size, size, Location.NONE)));
        code.store(addresses.getLast(), value);
      }
      call(null, initialise, addresses);
    }
    int word = code.sizeType().bytes();
    Operand length = code.slot(new Body.Slot("size", word, word, Location.NONE));
    int again = code.newBlock();
    code.emit(new Instruction.Jump(code.at(), again));
    code.enter(again);
    Operand data =
        code.compute(
            code.pointerType(),
            Primitive.INPUT_OBJECT,
            linker.text("data"),
            Primitive.Content.BYTES.operand(),
            length);
    code.perform(Primitive.PROTECT, data, code.size(-1), Primitive.Protection.READ_ONLY.operand());
    Declaration mutator = definitions.own("LLVMFuzzerCustomMutator");
    if (mutator != null && mutator.isFunction()) {
      code.call(
          null,
          linker.addressInLibrary("__cordon_mutate_if_asked"),
          linker.address(linker.symbolOf(mutator)),
          data,
          code.load(code.sizeType(), length));
    }
    code.perform(Primitive.ENTER);
    TreeType type = target.type().result();
    Register answer =
        type.isScalar() && type.scalar().equals(Type.INT) ? code.temporary(Type.INT) : null;
    call(answer, target, List.of(data, code.load(code.sizeType(), length)));
    if (answer != null) {
      code.perform(
          Primitive.ASK_FUZZER,
          Primitive.Request.REJECT.operand(),
          BodyBuilder.constant(code.pointerType(), 0),
          code.retype(code.compare(Operator.EQ, answer, -1), code.sizeType()),
          code.size(0));
    }
    code.perform(Primitive.END_LIFETIME, data);
    repeatIfWanted(again);
  }

  /** A further call can only differ from the first if the program has kept something. */
  private void repeatIfWanted(int start) {
    int asking = code.newBlock();
    int done = code.newBlock();
    branchIfZero(code.compute(Type.INT, Primitive.HAS_STATE), done, asking);
    code.enter(asking);
    Operand repeats =
        code.compute(
            Type.LONG,
            Primitive.CHOOSE,
            linker.text("a further call"),
            BodyBuilder.constant(Type.INT, Choice.Format.RARE.code()),
            BodyBuilder.constant(Type.LONG, 0),
            BodyBuilder.constant(Type.LONG, 1));
    branchIfZero(repeats, done, start);
    code.enter(done);
  }

  private void branchIfZero(Operand number, int ifZero, int otherwise) {
    code.emit(
        new Instruction.Branch(code.at(), code.compare(Operator.EQ, number, 0), ifZero, otherwise));
  }

  private Declaration ownFunction(String linkName) {
    return Objects.requireNonNull(definitions.own(linkName));
  }

  private void handleWith(String model) {
    unwind = code.newBlock();
    handlers.put(unwind, model);
  }

  private void call(@Nullable Register result, Declaration function, List<Operand> arguments) {
    code.emit(
        new Instruction.Call(
            code.at(),
            result,
            linker.address(linker.symbolOf(function)),
            List.copyOf(arguments),
            null,
            unwind));
  }

  private Body exit(Operand status) {
    code.call(null, linker.addressInLibrary("exit"), status);
    code.deadEnd();
    for (Map.Entry<Integer, String> handler : handlers.entrySet()) {
      code.enter(handler.getKey());
      code.call(
          null,
          linker.addressInLibrary(handler.getValue()),
          code.compute(code.pointerType(), Primitive.CAUGHT));
      code.deadEnd();
    }
    return code.finish(List.of(), null, null);
  }
}
