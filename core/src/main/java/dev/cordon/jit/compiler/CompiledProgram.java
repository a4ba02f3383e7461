package dev.cordon.jit.compiler;

import dev.cordon.ir.Function;
import dev.cordon.ir.Program;
import dev.cordon.jit.Budget;
import dev.cordon.jit.Edge;
import dev.cordon.jit.Machine;
import dev.cordon.jit.Output;
import dev.cordon.jit.runtime.World;
import dev.cordon.property.Settings;
import java.util.List;

/**
 * A program for the compiled executor, shared by all workers. Functions are compiled as runs reach
 * them, so the edges and the dictionary grow; what they hold never changes or moves.
 */
public final class CompiledProgram {
  private final Program program;
  private final Settings settings;
  private final Budget budget;
  private final Catalogue catalogue = new Catalogue();

  public CompiledProgram(Program program, Settings settings, Budget budget) {
    this.budget = budget;
    this.program = program;
    this.settings = settings;
  }

  /** A machine whose output is checked but not formatted. */
  public Machine newMachine() {
    return new CompiledMachine(
        program, new World(program.target().dataModel(), settings, budget, null), catalogue);
  }

  /** A machine whose output is real, as under {@code cordon run}. */
  public Machine newMachine(Output output) {
    return new CompiledMachine(
        program, new World(program.target().dataModel(), settings, budget, output), catalogue);
  }

  /** How many counters are in use. This is cheap enough to ask after every run. */
  public int edgeCount() {
    return catalogue.edgeCount();
  }

  /** What each counter counts, in every machine of this program. */
  public List<Edge> edges() {
    return catalogue.edges();
  }

  /** The edges of one of the program's own functions, which get counters if they have none. */
  public List<Edge> edgesOf(Function function) {
    return catalogue.edgesOf(function);
  }

  /** The string literals, and the constants of comparisons, one byte to a character. */
  public List<String> dictionary() {
    return catalogue.words();
  }
}
