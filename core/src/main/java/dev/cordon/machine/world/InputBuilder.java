package dev.cordon.machine.world;

import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import dev.cordon.machine.Deadline;
import dev.cordon.machine.state.Machine;
import dev.cordon.machine.state.World;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.contents.LayerReader;
import dev.cordon.solver.Solver;
import dev.cordon.solver.constraint.PathCondition;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.term.InputArray;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Turns a symbolic path into a concrete input that follows it. */
public final class InputBuilder {
  /**
   * Limits that are tried on the length of a long read, to keep inputs short. A longer read is not
   * written out.
   */
  private static final long[] LENGTHS = {64, 1 << 10, 1 << 16, 1 << 24};

  private static final Duration SHRINKING = Duration.ofSeconds(1);

  private final Machine machine;
  private final List<SymbolicInput> inputs;
  private Model model;

  /** The path must be the machine's current one. */
  public InputBuilder(Machine machine, List<SymbolicInput> inputs, Model model) {
    this.machine = machine;
    this.inputs = inputs;
    this.model = model;
  }

  /** Looks for a model of the constraints whose reads are short. */
  public InputBuilder shortened(PathCondition path, Solver solver, Deadline deadline) {
    PathCondition constraints = path;
    for (SymbolicInput input : inputs) {
      if (input instanceof SymbolicInput.Bytes bytes) {
        Term length = bytes.chunk().length();
        for (long most : LENGTHS) {
          Term isShort = machine.terms().ule(length, Term.constant(length.width(), most));
          if (!model.evaluate(isShort).isTrue()
              && solver.solve(constraints, isShort, model, deadline.left(SHRINKING))
                  instanceof SolverAnswer.Sat sat) {
            model = sat.model();
          }
          if (model.evaluate(isShort).isTrue()) {
            constraints = constraints.and(isShort);
            break;
          }
        }
      }
    }
    return this;
  }

  public Input input() {
    List<Choice> choices = new ArrayList<>();
    Map<String, Long> addresses = new LinkedHashMap<>();
    Map<String, List<SymbolicInput.Part>> parts = new LinkedHashMap<>();
    for (SymbolicInput input : inputs) {
      if (input instanceof SymbolicInput.Scalar scalar) {
        choices.add(new Choice(scalar.label(), scalar.format(), valueOf(scalar.value())));
      } else if (input instanceof SymbolicInput.Address address) {
        addresses.put(address.label(), valueOf(address.value()));
      } else if (input instanceof SymbolicInput.Part part) {
        parts.computeIfAbsent(part.stream(), stream -> new ArrayList<>()).add(part);
      }
    }
    Map<String, String> streams = new LinkedHashMap<>();
    for (Map.Entry<String, List<SymbolicInput.Part>> stream : parts.entrySet()) {
      streams.put(stream.getKey(), textOf(stream.getValue()));
    }
    return new Input(choices, streams, residue(), addresses);
  }

  private Map<String, Map<Long, Integer>> residue() {
    Map<String, Map<Long, Integer>> residue = new TreeMap<>();
    for (InputArray source : model.sources()) {
      if (source.name().startsWith(Layer.Residue.PREFIX)) {
        Map<Long, Integer> bytes = new TreeMap<>();
        model.entries(source).forEach((offset, value) -> bytes.put(offset, value.intValue()));
        bytes.values().removeIf(value -> value == 0);
        if (!bytes.isEmpty()) {
          residue.put(source.name().substring(Layer.Residue.PREFIX.length()), bytes);
        }
      }
    }
    return residue;
  }

  /** Built from the end, because what follows a number decides whether it needs a separator. */
  private String textOf(List<SymbolicInput.Part> parts) {
    Deque<String> pieces = new ArrayDeque<>();
    for (SymbolicInput.Part part : parts.reversed()) {
      char next = pieces.isEmpty() ? ' ' : pieces.getFirst().charAt(0);
      String piece =
          part instanceof SymbolicInput.Numeral numeral
              ? numeral(numeral, next)
              : bytes((SymbolicInput.Bytes) part);
      if (!piece.isEmpty()) {
        pieces.addFirst(piece);
      }
    }
    return String.join("", pieces);
  }

  private String numeral(SymbolicInput.Numeral numeral, char next) {
    boolean continues = Character.isLetterOrDigit(next) || "+-.".indexOf(next) >= 0;
    if (numeral.conversion() == '!') {
      return continues || Character.isWhitespace(next) ? "?" : "";
    }
    long value = valueOf(numeral.value());
    String text =
        switch (numeral.conversion()) {
          case 'd' -> Long.toString(value);
          case 'o' -> Long.toOctalString(value);
          case 'x' -> Long.toHexString(value);
          case 'f' -> Double.toString(Double.longBitsToDouble(value));
          default -> Long.toUnsignedString(value);
        };
    return continues ? text + "\n" : text;
  }

  private String bytes(SymbolicInput.Bytes input) {
    World.Chunk chunk = input.chunk();
    long wanted = valueOf(chunk.length());
    long length = Long.compareUnsigned(wanted, LENGTHS[LENGTHS.length - 1]) <= 0 ? wanted : 0;
    LayerReader reader = new LayerReader(machine);
    StringBuilder text = new StringBuilder();
    for (long i = 0; i < length; i++) {
      Term offset = Term.constant(chunk.length().width(), i);
      text.append((char) valueOf(reader.byteAt(chunk.bytes(), offset).bits()));
    }
    return text.toString();
  }

  private long valueOf(Term term) {
    return model.evaluate(term).value();
  }
}
