package dev.cordon.jit.compiler;

import dev.cordon.ir.Function;
import dev.cordon.ir.Program;
import dev.cordon.jit.Edge;
import dev.cordon.jit.JitMachine;
import dev.cordon.jit.ProgramOutput;
import dev.cordon.jit.RunLimits;
import dev.cordon.jit.runtime.RuntimeState;
import dev.cordon.property.Settings;
import java.util.List;

/**
 * A program for the compiled executor, shared by all workers. Functions are compiled as runs reach
 * them, so the edges and the dictionary grow; what they hold never changes or moves.
 */
public final class CompiledProgram {
  private final Program program;
  private final Settings settings;
  private final RunLimits limits;
  private final EdgeTable edgeTable = new EdgeTable();

  public CompiledProgram(Program program, Settings settings, RunLimits limits) {
    this.limits = limits;
    this.program = program;
    this.settings = settings;
  }

  /** A machine whose output is checked but not formatted. */
  public JitMachine newMachine() {
    return new CompiledMachine(
        program, new RuntimeState(program.target(), settings, limits, null), edgeTable);
  }

  /** A machine whose output is real, as under {@code cordon run}. */
  public JitMachine newMachine(ProgramOutput output) {
    return new CompiledMachine(
        program, new RuntimeState(program.target(), settings, limits, output), edgeTable);
  }

  /** How many counters are in use. This is cheap enough to ask after every run. */
  public int edgeCount() {
    return edgeTable.edgeCount();
  }

  /** What each counter counts, in every machine of this program. */
  public List<Edge> edges() {
    return edgeTable.edges();
  }

  /** The edges of one of the program's own functions, which get counters if they have none. */
  public List<Edge> edgesOf(Function function) {
    return edgeTable.edgesOf(function);
  }

  /** The string literals, and the constants of comparisons, one byte to a character. */
  public List<String> dictionary() {
    return edgeTable.words();
  }
}
