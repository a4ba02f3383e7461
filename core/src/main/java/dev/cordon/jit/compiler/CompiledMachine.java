package dev.cordon.jit.compiler;

import dev.cordon.ir.Program;
import dev.cordon.jit.ComparisonListener;
import dev.cordon.jit.InputSource;
import dev.cordon.jit.JitMachine;
import dev.cordon.jit.RunEnding;
import dev.cordon.jit.SuspectedFault;
import dev.cordon.jit.code.Resumable;
import dev.cordon.jit.code.SplitFrame;
import dev.cordon.jit.runtime.RunAbort;
import dev.cordon.jit.runtime.RunState;
import dev.cordon.jit.runtime.RuntimeState;
import dev.cordon.property.Doubt;
import org.jspecify.annotations.Nullable;

/** Drives the runs of one machine, each from the point where its snapshot was taken. */
final class CompiledMachine implements JitMachine {
  /** The variables of the outermost function: as the snapshot has them, and as they are. */
  private record Frames(SplitFrame saved, SplitFrame current) {}

  private final Program program;
  private final RuntimeState runtime;
  private final FunctionLoader loader;
  private FunctionLoader.@Nullable Start start;
  private @Nullable Frames frames;
  private int savedPoint;
  private boolean closed;

  CompiledMachine(Program program, RuntimeState runtime, EdgeTable edgeTable) {
    this.program = program;
    this.runtime = runtime;
    loader = new FunctionLoader(runtime, edgeTable);
  }

  @Override
  public RunEnding trace(InputSource input, ComparisonListener comparisons) {
    runtime.tracer.listen(comparisons);
    try {
      return run(input);
    } finally {
      runtime.tracer.stopListening();
    }
  }

  @Override
  public byte[] counters() {
    return runtime.counters.collected();
  }

  @Override
  public SuspectedFault suspicion() {
    return runtime.run.suspicion();
  }

  @Override
  public Doubt doubt() {
    return runtime.run.doubt();
  }

  @Override
  public int exitStatus() {
    return runtime.run.exitStatus();
  }

  @Override
  public boolean hasBlindSpot() {
    return runtime.run.hasBlindSpot();
  }

  @Override
  public long steps() {
    return runtime.run.steps();
  }

  @Override
  public void limitSteps(long steps) {
    runtime.run.limitSteps(steps);
  }

  @Override
  public void interrupt() {
    runtime.run.interrupt();
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      runtime.release();
    }
  }

  @Override
  public RunEnding run(InputSource input) {
    if (closed) {
      throw new IllegalStateException("the machine is closed");
    }
    runtime.begin(input);
    try {
      resume();
      runtime.finish();
    } catch (RunAbort _) {
      // The run's state has recorded how it ended.
    } catch (StackOverflowError _) {
      RunAbort _ = runtime.run.stackOverflow(RunState.LIBRARY_SITE);
    }
    runtime.end();
    return runtime.run.ending();
  }

  private void resume() {
    if (start == null) {
      start = loader.start(program.start());
    }
    Resumable routine = start.routine();
    if (frames == null) {
      frames = new Frames(routine.newFrame(), routine.newFrame());
    }
    SplitFrame saved = frames.saved();
    SplitFrame current = frames.current();
    current.copyFrom(saved);
    int point = routine.step(current, savedPoint);
    while (point != Resumable.DONE) {
      if (runtime.save(start.frameBytes())) {
        saved.copyFrom(current);
        savedPoint = point;
      }
      point = routine.step(current, point);
    }
  }
}
