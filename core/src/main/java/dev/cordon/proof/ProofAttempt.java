package dev.cordon.proof;

import dev.cordon.ir.Body;
import dev.cordon.ir.CallCatalogue;
import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Program;
import dev.cordon.machine.schedule.LocksetTable;
import dev.cordon.machine.state.Checkpoint;
import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.Halt;
import dev.cordon.proof.handles.ParkedHandles;
import dev.cordon.proof.invariant.Concretizer;
import dev.cordon.proof.invariant.Invariant;
import dev.cordon.proof.invariant.InvariantTable;
import dev.cordon.proof.invariant.Refinements;
import dev.cordon.proof.shape.HeapGraph;
import dev.cordon.proof.shape.HeapGraphBuilder;
import dev.cordon.proof.shape.Materializer;
import dev.cordon.proof.shape.SegmentFolding;
import dev.cordon.proof.summary.FunctionSummaries;
import dev.cordon.proof.summary.HelperFunctions;
import dev.cordon.property.LoopInvariant;
import dev.cordon.property.Property;
import dev.cordon.property.Settings;
import dev.cordon.property.Specification;
import dev.cordon.search.CutPointExecutor;
import dev.cordon.search.CutPointExecutor.Alarm;
import dev.cordon.term.Term;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SequencedSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One fixpoint computation of invariants, at one precision. It succeeds when no invariant changes
 * any more.
 */
final class ProofAttempt implements CutPointExecutor.Abstraction, AutoCloseable {
  /** The properties whose correctness witnesses can hold invariants. */
  private static final Set<Property> STATED = Set.of(Property.NO_OVERFLOW, Property.UNREACH_CALL);

  /** Each variant of a summary's entry proves the function once more. */
  private static final int VARIANTS_WITH_HELPERS = 2;

  private final Program program;
  private final Settings settings;
  private final Precision precision;
  private final Refinements refinements;
  private final int refinementsAtStart;
  private final int conflictsAtStart;
  private final CutPointExecutor executor;
  private final Materializer materializer;
  private final LoopHeads heads = new LoopHeads();
  private final Map<Function, Boolean> arithmetic = new HashMap<>();
  private final InvariantTable loops;
  private final HelperFunctions helpers;
  private final FunctionSummaries summaries;
  private final ParkedHandles parked;
  private final StatedInvariants stated;

  /** The functions of a library that its driver has run so far. */
  private final Set<Function> called = new LinkedHashSet<>();

  /** The same for any program. What a handler compares with may bound any loop's state. */
  private final Set<Function> entered = new LinkedHashSet<>();

  /** The program's variables that some path has written. */
  private final Map<Global, MemoryObject> written = new LinkedHashMap<>();

  private final SequencedSet<Invariant> changed = new LinkedHashSet<>();

  private boolean hasForgotten;
  private boolean hasMetCipher;

  ProofAttempt(Program program, Settings settings, Precision precision) {
    this(program, settings, precision, new Refinements(precision.grouping()));
  }

  private ProofAttempt(
      Program program, Settings settings, Precision precision, Refinements refinements) {
    this.program = program;
    this.settings = settings;
    this.precision = precision;
    this.refinements = refinements;
    refinementsAtStart = refinements.count();
    conflictsAtStart = refinements.conflicts.refinements();
    refinements.conflicts.clear();
    executor = new CutPointExecutor(program, settings, this);
    materializer = new Materializer(executor.execution());
    int variants = refinements.helpers() > 0 ? VARIANTS_WITH_HELPERS : precision.variants();
    loops = new InvariantTable("loop", executor, variants, called);
    parked =
        new ParkedHandles(
            executor,
            materializer,
            name -> new InvariantTable(name, executor, precision.variants(), called));
    helpers =
        new HelperFunctions(
            refinements, program.target(), settings.stackLimit(program.target()), heads::hasAny);
    summaries = new FunctionSummaries(executor, materializer, refinements, helpers, variants);
    stated = new StatedInvariants(executor, heads);
    if (settings.specification().rules() == Specification.Rules.SV_COMP
        && STATED.containsAll(settings.specification().properties())) {
      executor.watch(stated::observe);
    }
  }

  /** A fresh attempt at the same precision, if this one has added a refinement. */
  Optional<ProofAttempt> restart() {
    return refinements.count() > refinementsAtStart
        ? Optional.of(new ProofAttempt(program, settings, precision, refinements))
        : Optional.empty();
  }

  boolean hasSucceeded() {
    return isIdle() && refinements.conflicts.refinements() == conflictsAtStart;
  }

  private boolean isIdle() {
    return executor.isIdle() && changed.isEmpty() && summaries.isIdle() && parked.isIdle();
  }

  /** Does one unit of work, and says what stands in the way of a proof. */
  List<Alarm> advance() {
    if (isIdle()) {
      return List.of(
          new Alarm(CallCatalogue.NO_CALL, "the proof has left out some orders of the threads."));
    }
    if (!executor.isIdle()) {
      return executor.advance();
    }
    materializer.clear();
    try {
      if (!changed.isEmpty()) {
        resumeFrom(changed.removeFirst());
      } else if (!summaries.isIdle()) {
        summaries.advance();
      } else {

        parked.advance();
      }
      return List.of();
    } catch (Halt halt) {
      String subject = ((Halt.GaveUp) halt.ending()).subject();
      return List.of(new Alarm(CallCatalogue.NO_CALL, "the proof stopped at " + subject + "."));
    }
  }

  boolean hasEntered(long call) {
    return executor.hasEntered(call);
  }

  List<String> assumptions() {
    return executor.assumptions();
  }

  List<LoopInvariant> statedInvariants() {
    return stated.all();
  }

  ProofExplanation explanation() {
    return new ProofExplanation(
        heads,
        loops.all.stream().filter(invariant -> !summaries.isObsolete(invariant)).toList(),
        summaries.entries.all,
        refinements::isRecursive,
        parked.invariants());
  }

  @Override
  public LocksetTable conflicts() {
    return refinements.conflicts;
  }

  @Override
  public boolean isLoopHead(Function function, int block) {
    return heads.at(function, block).isPresent();
  }

  @Override
  public OptionalInt counterOfStraightLoop(Function function, int head) {
    return heads.counterOfStraightLoop(function, head);
  }

  @Override
  public boolean isMergePoint(Function function, int block) {
    return precision.numbers() == Precision.Numbers.MERGED
        && !program.calls().isRepeated()
        && !function.isLibrary()
        && heads.isJoin(function, block);
  }

  @Override
  public boolean isArithmetic(Function function) {
    return arithmetic.computeIfAbsent(function, ProofAttempt::computesWithBytes);
  }

  private static boolean computesWithBytes(Function function) {
    Body body = function.body();
    return !function.isLibrary()
        && !body.parameters().isEmpty()
        && body.parameters().stream().allMatch(parameter -> parameter.type().bits() <= Byte.SIZE)
        && body.blocks().stream()
            .flatMap(block -> block.instructions().stream())
            .noneMatch(
                each ->
                    each instanceof Instruction.Call
                        || each instanceof Instruction.Load
                        || each instanceof Instruction.Store);
  }

  @Override
  public boolean guessesSums() {
    return precision.numbers() == Precision.Numbers.SUMS;
  }

  @Override
  public boolean widensEagerly() {
    return precision.numbers() == Precision.Numbers.MERGED
        && !program.calls().isRepeated()
        && !executor.hasThreads();
  }

  @Override
  public boolean hasHelpers() {
    return refinements.helpers() > 0;
  }

  @Override
  public void meetCipher() {
    hasMetCipher = precision.shortcuts() == Precision.Shortcuts.TAKEN;
  }

  @Override
  public boolean takesBytesForData() {
    return hasMetCipher;
  }

  boolean hasLists() {
    return loops.all.stream().anyMatch(loop -> !loop.shape.traversal.segments.isEmpty());
  }

  @Override
  public int librarySplits() {
    return precision.librarySplits();
  }

  @Override
  public Duration queryLimit() {
    return precision.queryLimit();
  }

  @Override
  public boolean approximatesStrings() {
    return precision.strings() != Precision.Strings.EXACT;
  }

  @Override
  public boolean forgetsElements() {
    boolean forgets = mayForget() && !program.calls().isRepeated() && !executor.hasThreads();
    hasForgotten |= forgets;
    return forgets;
  }

  boolean isFirst() {
    return mayForget() && precision.shortcuts() == Precision.Shortcuts.TAKEN;
  }

  private boolean mayForget() {
    return precision.strings() == Precision.Strings.FORGOTTEN;
  }

  /** The precision to try later, if this attempt may have failed by its shortcuts. */
  Optional<Precision> withoutShortcuts() {
    return refinements.helpers() > 0 || hasMetCipher
        ? Optional.of(precision.withoutShortcuts())
        : Optional.empty();
  }

  boolean hasForgotten() {
    return hasForgotten;
  }

  @Override
  public void cut(Checkpoint path) {
    if (ProofExplanation.isBetweenHandlers(path)) {
      loops.takeBoundsFrom(entered);
    }
    if (precision.shortcuts() == Precision.Shortcuts.TAKEN
        && !program.calls().isRepeated()
        && !path.hasThreads()) {
      helpers.noteCut(path, loops.all.size());
    }
    InvariantTable.Coverage loop =
        loops.cover(path, graphOf(path), path.stack().getLast().function());
    if (loop.isChanged()) {
      changed.add(loop.invariant());
    }
  }

  @Override
  public void recurs(Function function) {
    // A summary takes the stack to be large enough, which will not do where the user gave its size.
    if (precision.recursion() == Precision.Recursion.SUMMARISED
        && (settings.statedStackSize(program.target()).isEmpty()
            || settings.stackLimit(program.target()).isEmpty())) {
      refinements.learnRecursion(function);
    }
  }

  @Override
  public boolean summarises(Function function) {
    if (!function.isLibrary() && (!program.calls().isEmpty() || executor.hasThreads())) {
      called.add(function);
    }
    if (!function.isLibrary()) {
      entered.add(function);
    }
    return refinements.isSummarised(function);
  }

  @Override
  public boolean park(Checkpoint path, Value handle, long kinds) {
    Checkpoint holding = ParkedHandles.holding(path, handle);
    return parked.park(holding, graphOf(holding), kinds);
  }

  @Override
  public void recall(Checkpoint path, long kinds) {
    parked.recall(path, graphOf(path), kinds);
  }

  @Override
  public void call(Checkpoint path) {
    Function callee = path.stack().getLast().function();
    if (summaries.closesCycle(path) && !refinements.isRecursive(callee)) {
      recurs(callee);
      throw Halt.unsupported("recursion");
    }
    summaries.call(path, graphOf(path));
  }

  @Override
  public void leave(Checkpoint path) {
    summaries.leave(path, graphOf(path));
  }

  @Override
  public void touch(@Nullable Instruction by, MemoryObject object, Term offset, Term size) {
    if (summaries.hasContexts()
        && object.storage() != Storage.CONSTANT
        && object.symbol() instanceof Global global) {
      summaries.touch(executor.outermost(), global);
    }
    if (by != null && object.storage() == Storage.HEAP && offset.isConstant()) {
      refinements.families.noteUse(by, object, offset.value());
    }
    materializer.materializeAt(object, offset, size);
  }

  @Override
  public void close() {
    executor.close();
  }

  private void resumeFrom(Invariant loop) {
    if (!summaries.isObsolete(loop)) {

      executor.start(Concretizer.of(loop, materializer));
    }
  }

  /**
   * A graph leaves out the variables that are as the program started, so each would double the
   * shapes of a large proof. This makes those count as written that any path has written.
   */
  private void unifyVariables(Checkpoint path) {
    for (MemoryObject object : path.memory().liveObjects()) {
      if (object.symbol() instanceof Global global && !global.isLibrary() && !path.hasThreads()) {
        written.putIfAbsent(global, object);
      }
    }
    written.forEach(
        (global, object) -> {
          if (summaries.knows(executor.outermost(), global)) {
            path.memory().edit(object);
          }
        });
  }

  private HeapGraph graphOf(Checkpoint path) {
    ExecutionContext execution = executor.execution();
    if (refinements.helpers() > 0) {
      unifyVariables(path);
    }
    HeapGraph graph = HeapGraphBuilder.of(path, execution, materializer);
    // A segment would mix blocks that the table of conflicts keeps apart.
    if (!path.hasThreads()) {
      new SegmentFolding(graph, execution, refinements.families, precision.folding()).foldAll();
    }
    return graph;
  }
}
