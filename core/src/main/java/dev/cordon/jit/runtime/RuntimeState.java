package dev.cordon.jit.runtime;

import dev.cordon.jit.InputSource;
import dev.cordon.jit.ProgramOutput;
import dev.cordon.jit.RunEnding;
import dev.cordon.jit.RunLimits;
import dev.cordon.property.Settings;
import dev.cordon.target.TargetMachine;
import org.jspecify.annotations.Nullable;

/** The whole state of one machine. */
public final class RuntimeState {

  public final TargetMachine target;
  public final Settings settings;
  public final RunLimits limits;
  public final PointerFormat format;
  public final RunState run;
  public final Arena arena;
  public final ObjectTable table;
  public final MemberPointers memberPointers;
  public final AccessChecks accesses;
  public final ScanPrimitives scans;
  public final HeapPrimitives heap;
  public final PoolPrimitives pools;
  public final GlobalPlacement statics;
  public final DeviceRegisters devices;
  public final LeakDetector leaks;
  public final Unwinder unwinder;
  public final SequenceSupport sequences;
  public final InputReader inputs;
  public final OutputPrimitives outputs;
  public final ComparisonTracer tracer;
  public final CoverageCounters counters;
  private final Snapshot snapshot;

  /** Without an output, what the program writes is only checked. */
  public RuntimeState(
      TargetMachine target, Settings settings, RunLimits limits, @Nullable ProgramOutput output) {
    this.settings = settings;
    this.limits = limits;
    format = PointerFormat.of(target.dataModel());
    this.target = target;
    arena = new Arena(settings.specification(), target, limits.stackBytes());
    run = new RunState(settings, target, limits, arena);
    table = new ObjectTable(format, arena, run);
    HeapAllocator space = new HeapAllocator(arena, run, limits.heapBytes());
    snapshot = new Snapshot(arena, space);
    memberPointers = new MemberPointers(table);
    accesses = new AccessChecks(arena, table, run, settings.specification().rules());
    scans = new ScanPrimitives(arena, table, accesses);
    heap = new HeapPrimitives(arena, table, space, run);
    pools = new PoolPrimitives(table, memberPointers, run, settings.specification());
    statics = new GlobalPlacement(arena, table, space, snapshot);
    devices = new DeviceRegisters(target.memoryMap(), table, statics, accesses);
    leaks = new LeakDetector(arena, table, space, snapshot, run);
    sequences = new SequenceSupport(arena, table, snapshot, statics);
    unwinder = new Unwinder(arena, table, accesses, heap, run);
    inputs = new InputReader(arena, table, accesses, heap, run);
    outputs = new OutputPrimitives(arena, accesses, run, output);
    tracer = new ComparisonTracer(arena, table, accesses, run);
    counters = new CoverageCounters(arena, limits.hotAfter());
  }

  /** Goes back to the snapshot, for a run on this input. */
  public void begin(InputSource input) {
    snapshot.restore();
    table.restore();
    heap.restore();
    unwinder.restore();
    leaks.restore();
    inputs.begin(input);
    run.begin();
  }

  /** Makes the present state the one that later runs start from, and says whether it could. */
  public boolean save(long outermostFrameBytes) {
    if (run.preparing == 0 || !table.ids.canSave()) {
      return false;
    }
    snapshot.save(outermostFrameBytes);
    table.save();
    heap.save();
    unwinder.save();
    return true;
  }

  /** Judges a run that has left its outermost frame. */
  public void finish() {
    unwinder.finish();
    if (heap.hasLiveBlocks() && run.ending() != RunEnding.SUSPECTED) {
      leaks.judge();
    }
  }

  /** Follows every run, however it ended. */
  public void end() {
    run.endPreparation();
    run.tookEdges(counters.collect());
  }

  public void release() {
    arena.release();
  }
}
