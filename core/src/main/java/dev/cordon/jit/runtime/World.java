package dev.cordon.jit.runtime;

import dev.cordon.jit.Budget;
import dev.cordon.jit.Ending;
import dev.cordon.jit.InputSource;
import dev.cordon.jit.Output;
import dev.cordon.property.Settings;
import dev.cordon.target.DataModel;
import org.jspecify.annotations.Nullable;

/** The whole state of one machine. */
public final class World {

  public final Settings settings;
  public final Budget budget;
  public final PointerFormat format;
  public final Run run;
  public final Arena arena;
  public final ObjectTable table;
  public final Views views;
  public final Accesses accesses;
  public final Scans scans;
  public final Heap heap;
  public final Statics statics;
  public final Leaks leaks;
  public final Control control;
  public final Inputs inputs;
  public final Texts texts;
  public final Tracer tracer;
  public final Counters counters;
  private final Snapshot snapshot;

  /** Without an output, what the program writes is only checked. */
  public World(DataModel model, Settings settings, Budget budget, @Nullable Output output) {
    this.settings = settings;
    this.budget = budget;
    format = PointerFormat.of(model);
    arena = new Arena(settings.specification());
    run = new Run(settings, budget, arena);
    table = new ObjectTable(format, arena, run);
    HeapSpace space = new HeapSpace(arena, run, budget.heapBytes());
    snapshot = new Snapshot(arena, space);
    views = new Views(table);
    accesses = new Accesses(arena, table, run);
    scans = new Scans(arena, table, accesses);
    heap = new Heap(arena, table, space, run);
    statics = new Statics(arena, table, space, snapshot);
    leaks = new Leaks(arena, table, space, snapshot, run);
    control = new Control(arena, table, accesses, run);
    inputs = new Inputs(arena, table, accesses, heap, run);
    texts = new Texts(arena, accesses, run, output);
    tracer = new Tracer(arena, table, accesses, run);
    counters = new Counters(arena, budget.hotAfter());
  }

  /** Goes back to the snapshot, for a run on this input. */
  public void begin(InputSource input) {
    snapshot.restore();
    table.restore();
    heap.restore();
    control.restore();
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
    control.save();
    return true;
  }

  /** Judges a run that has left its outermost frame. */
  public void finish() {
    control.finish();
    if (heap.hasLiveBlocks() && run.ending() != Ending.SUSPECTED) {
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
