package dev.cordon.jit.compiler;

import dev.cordon.ir.Program;
import dev.cordon.jit.Comparisons;
import dev.cordon.jit.Ending;
import dev.cordon.jit.InputSource;
import dev.cordon.jit.Machine;
import dev.cordon.jit.Suspicion;
import dev.cordon.jit.code.Frame;
import dev.cordon.jit.code.Resumable;
import dev.cordon.jit.runtime.Run;
import dev.cordon.jit.runtime.Stop;
import dev.cordon.jit.runtime.World;
import dev.cordon.property.Doubt;
import org.jspecify.annotations.Nullable;

/** Drives the runs of one machine, each from the point where its snapshot was taken. */
final class CompiledMachine implements Machine {
  /** The variables of the outermost function: as the snapshot has them, and as they are. */
  private record Frames(Frame saved, Frame current) {}

  private final Program program;
  private final World world;
  private final Loader loader;
  private Loader.@Nullable Start start;
  private @Nullable Frames frames;
  private int savedPoint;
  private boolean closed;

  CompiledMachine(Program program, World world, Catalogue catalogue) {
    this.program = program;
    this.world = world;
    loader = new Loader(world, catalogue);
  }

  @Override
  public Ending trace(InputSource input, Comparisons comparisons) {
    world.tracer.listen(comparisons);
    try {
      return run(input);
    } finally {
      world.tracer.stopListening();
    }
  }

  @Override
  public byte[] counters() {
    return world.counters.collected();
  }

  @Override
  public Suspicion suspicion() {
    return world.run.suspicion();
  }

  @Override
  public Doubt doubt() {
    return world.run.doubt();
  }

  @Override
  public int exitStatus() {
    return world.run.exitStatus();
  }

  @Override
  public long steps() {
    return world.run.steps();
  }

  @Override
  public void limitSteps(long steps) {
    world.run.limitSteps(steps);
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      world.release();
    }
  }

  @Override
  public Ending run(InputSource input) {
    if (closed) {
      throw new IllegalStateException("the machine is closed");
    }
    world.begin(input);
    try {
      resume();
      world.finish();
    } catch (Stop _) {
      // The run knows how it ended.
    } catch (StackOverflowError _) {
      Stop _ = world.run.stackOverflow(Run.LIBRARY_SITE);
    }
    world.end();
    return world.run.ending();
  }

  private void resume() {
    if (start == null) {
      start = loader.start(program.start());
    }
    Resumable routine = start.routine();
    if (frames == null) {
      frames = new Frames(routine.newFrame(), routine.newFrame());
    }
    Frame saved = frames.saved();
    Frame current = frames.current();
    current.copyFrom(saved);
    int point = routine.step(current, savedPoint);
    while (point != Resumable.DONE) {
      if (world.save(start.frameBytes())) {
        saved.copyFrom(current);
        savedPoint = point;
      }
      point = routine.step(current, point);
    }
  }
}
