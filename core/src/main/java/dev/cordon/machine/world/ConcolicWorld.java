package dev.cordon.machine.world;

import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import dev.cordon.ir.Primitive.Content;
import dev.cordon.machine.state.Machine;
import dev.cordon.machine.state.World;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import org.jspecify.annotations.Nullable;

/** A world whose inputs are unknowns, and whose model gives them the values of a known input. */
public final class ConcolicWorld implements World {
  private final SymbolicWorld open;
  private final ConcreteWorld guide;

  public ConcolicWorld(Input seed) {
    this(new SymbolicWorld(), new ConcreteWorld(seed, null));
  }

  private ConcolicWorld(SymbolicWorld open, ConcreteWorld guide) {
    this.open = open;
    this.guide = guide;
  }

  /**
   * The input that a model gives to what the path has read so far, followed by the rest of the
   * seed.
   */
  public Input variant(Machine machine, Model model) {
    return guide.continued(new InputBuilder(machine, open.inputs(), model).input());
  }

  @Override
  public World fork() {
    return new ConcolicWorld(open.fork(), guide.fork());
  }

  @Override
  public Term choose(Machine machine, String label, Choice.Format format, Term low, Term high) {
    Model model = machine.state().model;
    Term given = guide.choose(machine, label, format, model.evaluate(low), model.evaluate(high));
    return open.chooseAs(machine, new Choice(label, format, given.value()), low, high);
  }

  @Override
  public Chunk peek(Machine machine, String stream, Term size, int delimiter) {
    long most = machine.state().model.evaluate(size).value();
    open.steerChunk(machine, guide.upcoming(stream, most, delimiter), size);
    return open.peek(machine, stream, size, delimiter);
  }

  @Override
  public Chunk peekAll(Machine machine, String stream, Content content) {
    open.steerWhole(machine, guide.whole(stream, content));
    return open.peekAll(machine, stream, content);
  }

  @Override
  public void consume(Machine machine, String stream, Chunk chunk) {
    guide.consume(machine, stream, chunk);
    open.consume(machine, stream, chunk);
  }

  @Override
  public Term residue(Machine machine, String label, Term offset) {
    return open.residue(machine, label, offset);
  }

  @Override
  public Term address(Machine machine, MemoryObject object, long usual) {
    return guide.address(machine, object, usual);
  }

  @Override
  public @Nullable ShortCuts shortCuts() {
    return null;
  }
}
