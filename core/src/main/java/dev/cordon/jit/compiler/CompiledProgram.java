package dev.cordon.jit.compiler;

import dev.cordon.ir.Program;
import dev.cordon.jit.Edge;
import dev.cordon.jit.Machine;
import dev.cordon.jit.Output;
import dev.cordon.jit.Settings;
import java.util.List;

/**
 * A program for the compiled executor, shared by all workers. Functions are compiled as runs reach
 * them, so the edges and the dictionary grow; what they hold never changes or moves.
 */
public final class CompiledProgram {
  private final Program program;
  private final Settings settings;

  public CompiledProgram(Program program, Settings settings) {
    this.program = program;
    this.settings = settings;
  }

  /** A machine whose output is checked but not formatted. */
  public Machine newMachine() {
    throw new UnsupportedOperationException(program.entry() + settings);
  }

  /** A machine whose output is real, as under {@code cordon run}. */
  public Machine newMachine(Output output) {
    throw new UnsupportedOperationException(program.entry() + output);
  }

  /** How many counters are in use. This is cheap enough to ask after every run. */
  public int edgeCount() {
    return 0;
  }

  /** What each counter counts, in every machine of this program. */
  public List<Edge> edges() {
    return List.of();
  }

  /** The string literals, and the constants of comparisons, one byte to a character. */
  public List<String> dictionary() {
    return List.of();
  }
}
