package dev.cordon.machine.world;

import dev.cordon.input.CallLabels;
import dev.cordon.input.Choice;
import dev.cordon.ir.Primitive.Content;
import dev.cordon.machine.state.ExecutionState;
import dev.cordon.machine.state.Machine;
import dev.cordon.machine.state.PersistentList;
import dev.cordon.machine.state.World;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.rules.Halt;
import dev.cordon.property.Doubt;
import dev.cordon.term.InputArray;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The world of a symbolic path, in which every input is a new unknown.
 *
 * <p>Each read gets bytes of its own, rather than those at a position in one long array. The stream
 * is their concatenation, and paths that read different amounts can still become equal.
 */
public final class SymbolicWorld implements World, World.ShortCuts {

  private static final long MAX_OBJECT = (1 << 30) - 1;
  private static final int[] WIDTHS = {1, 8, 16, 32};

  private @Nullable PersistentList<SymbolicInput> inputs;
  private long unknowns;

  @Override
  public SymbolicWorld fork() {
    SymbolicWorld twin = new SymbolicWorld();
    twin.inputs = inputs;
    twin.unknowns = unknowns;
    return twin;
  }

  public List<SymbolicInput> inputs() {
    return PersistentList.oldestFirst(inputs);
  }

  /** Whether the path has made a {@link CallLabels#DOUBTFUL doubtful use} of a handle. */
  public boolean hasDoubtfulUse(Model model) {
    return inputs().stream()
        .anyMatch(
            input ->
                input instanceof SymbolicInput.Scalar scalar
                    && scalar.label().equals(CallLabels.DOUBTFUL)
                    && model.evaluate(scalar.value()).value() != 0);
  }

  @Override
  public Term choose(Machine machine, String label, Choice.Format format, Term low, Term high) {
    Term value = unknown(machine, low, high, low);
    return drawn(label, format, value);
  }

  /** Like {@link #choose}, and the path's model takes the given value. */
  Term chooseAs(Machine machine, Choice wanted, Term low, Term high) {
    Term value = steered(machine, low, high, wanted.value());
    return drawn(wanted.label(), wanted.format(), value);
  }

  @Override
  public Chunk peek(Machine machine, String stream, Term size, int delimiter) {
    Terms terms = machine.terms();
    Term most = terms.resize(size, Long.SIZE);
    Term length = unknown(machine, word(0), most, word(0));
    return chunk(machine, stream, length, delimiter);
  }

  @Override
  public Chunk peekAll(Machine machine, String stream, Content content) {
    machine.note("Each input string or block is shorter than 1 GiB.");
    Chunk chunk = chunk(machine, stream, unknown(machine, word(0), word(MAX_OBJECT), word(0)), -1);
    return content == Content.TEXT
        ? new Chunk(new Layer.Text(nextBytes(), chunk.length()), chunk.length())
        : chunk;
  }

  /** Makes the path's model read these bytes at the next peek, which asks for at most so many. */
  void steerChunk(Machine machine, String bytes, Term most) {
    Term limit = machine.terms().resize(most, Long.SIZE);
    ExecutionState state = machine.state();
    steered(machine, word(0), limit, bytes.length());
    for (int i = 0; i < bytes.length(); i++) {
      state.model = state.model.with(nextBytes(), i, bytes.charAt(i));
    }
  }

  void steerWhole(Machine machine, String bytes) {
    steerChunk(machine, bytes, word(MAX_OBJECT));
  }

  @Override
  public void consume(Machine machine, String stream, Chunk chunk) {
    unknowns++;
    inputs = new PersistentList<>(new SymbolicInput.Bytes(stream, chunk), inputs);
  }

  @Override
  public Term residue(Machine machine, String label, Term offset) {
    Terms terms = machine.terms();
    return terms.input(Layer.Residue.sourceOf(label), terms.resize(offset, Long.SIZE));
  }

  @Override
  public Term address(Machine machine, MemoryObject object, long usual) {
    Terms terms = machine.terms();
    ExecutionState state = machine.state();
    int zeros = Integer.numberOfTrailingZeros(Math.max(1, object.alignment()));
    InputArray source =
        new InputArray(
            "address of " + object.label(), machine.target().addressMap().addressBits() - zeros);
    state.model = state.model.with(source, 0, usual >>> zeros);
    Term high = terms.input(source, 0);
    Term aligned = zeros == 0 ? high : terms.concat(high, Term.constant(zeros, 0));
    Term address = terms.resize(aligned, object.size().width());
    inputs = new PersistentList<>(new SymbolicInput.Address(object.label(), address), inputs);
    return address;
  }

  @Override
  public ShortCuts shortCuts() {
    return this;
  }

  @Override
  public Term approximate(Machine machine, Term low, Term high) {
    Term value = unknown(machine, low, high, low);
    unknowns++;
    return value;
  }

  @Override
  public Term scanNumber(Machine machine, String stream, char conversion) {
    Term value = approximate(machine, word(0), word(-1));
    inputs = new PersistentList<>(new SymbolicInput.Numeral(stream, conversion, value), inputs);
    return value;
  }

  private Term drawn(String label, Choice.Format format, Term value) {
    unknowns++;
    inputs = new PersistentList<>(new SymbolicInput.Scalar(label, format, value), inputs);
    return value;
  }

  private Chunk chunk(Machine machine, String stream, Term length, int delimiter) {
    Terms terms = machine.terms();
    OptionalLong maxLength = machine.settings().maxLength();
    if (maxLength.isPresent()) {
      Term total = terms.add(lengthSoFar(terms, stream), length);
      if (machine.decide(terms.ult(word(maxLength.getAsLong()), total))) {
        String subject = "more than " + maxLength.getAsLong() + " bytes of input";
        throw new Halt(new Halt.GaveUp(Doubt.Reason.BOUNDED, subject));
      }
    }
    Term size = terms.resize(length, machine.pointerBits());
    return new Chunk(
        delimiter < 0
            ? new Layer.Arbitrary(nextBytes())
            : new Layer.Line(nextBytes(), size, delimiter),
        size);
  }

  private Term lengthSoFar(Terms terms, String stream) {
    Term total = word(0);
    for (SymbolicInput input : inputs()) {
      if (input instanceof SymbolicInput.Bytes bytes && bytes.stream().equals(stream)) {
        total = terms.add(total, terms.resize(bytes.chunk().length(), Long.SIZE));
      }
    }
    return total;
  }

  private InputArray nextBytes() {
    return new InputArray("bytes " + unknowns, 8);
  }

  private Term steered(Machine machine, Term low, Term high, long wanted) {
    ExecutionState state = machine.state();
    state.model = state.model.with(sourceFor(low, high), unknowns, wanted);
    return unknown(machine, low, high, word(wanted));
  }

  /** The next unknown, in a range that may wrap around; the model takes zero or the fallback. */
  private Term unknown(Machine machine, Term low, Term high, Term fallback) {
    if (low.equals(high)) {
      return low;
    }
    Terms terms = machine.terms();
    ExecutionState state = machine.state();
    InputArray source = sourceFor(low, high);
    Term bits = terms.input(source, unknowns);
    boolean known = low.isConstant() && high.isConstant();
    Term value;
    Term inRange;
    if (known && low.signedValue() < 0 && low.signedValue() <= high.signedValue()) {
      value = terms.signExtend(bits, Long.SIZE);
      inRange = terms.and(terms.sle(low, value), terms.sle(value, high));
    } else {
      value = terms.zeroExtend(bits, Long.SIZE);
      inRange =
          known && Long.compareUnsigned(low.value(), high.value()) <= 0
              ? terms.and(terms.ule(low, value), terms.ule(value, high))
              : terms.ule(terms.sub(value, low), terms.sub(high, low));
    }
    if (!state.model.evaluate(inRange).isTrue()) {
      state.model = state.model.with(source, unknowns, state.model.evaluate(fallback).value());
    }
    machine.assume(inRange);
    return value;
  }

  /** The narrowest unknown that covers the range; small ones are cheap to guess and to solve. */
  private static InputArray sourceFor(Term low, Term high) {
    if (low.isConstant() && high.isConstant() && low.signedValue() <= high.signedValue()) {
      long widest =
          low.signedValue() < 0 ? (~low.value() | Math.max(0, high.value())) << 1 : high.value();
      for (int width : WIDTHS) {
        if (widest >>> width == 0) {
          return new InputArray("unknown", width);
        }
      }
    }
    return new InputArray("unknown", Long.SIZE);
  }

  private static Term word(long value) {
    return Term.constant(Long.SIZE, value);
  }
}
