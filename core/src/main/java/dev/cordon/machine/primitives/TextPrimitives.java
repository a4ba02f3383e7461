package dev.cordon.machine.primitives;

import dev.cordon.ir.Operand;
import dev.cordon.ir.Primitive.Content;
import dev.cordon.machine.state.Machine;
import dev.cordon.machine.state.OperandAccess;
import dev.cordon.machine.state.World;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.CheckedAccesses;
import dev.cordon.memory.rules.SafetyRules;
import dev.cordon.memory.rules.StringScans;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The primitives that search, compare, parse and print bytes. */
final class TextPrimitives {
  private static final String COMPARED = "is searched for";

  private final Machine machine;
  private final Terms terms;
  private final OperandAccess operands;
  private final StringScans scans;
  private final CheckedAccesses accesses;

  TextPrimitives(Machine machine, OperandAccess operands) {
    this.machine = machine;
    this.terms = machine.terms();
    this.operands = operands;
    this.scans = new StringScans(machine);
    this.accesses = new CheckedAccesses(machine);
  }

  Value length(List<Operand> arguments) {
    int unit = operands.option(arguments.get(1));
    Term limit = operands.size(arguments.get(2));
    return Value.of(scans.stringLength(operands.pointer(arguments.get(0)), unit, limit));
  }

  Value find(List<Operand> arguments) {
    int unit = operands.option(arguments.get(1));
    Term limit = operands.size(arguments.get(2));
    Term first = terms.resize(operands.number(arguments.get(3), COMPARED), unit * 8);
    Term second = terms.resize(operands.number(arguments.get(4), COMPARED), unit * 8);
    StringScans.Stop stop =
        units -> terms.or(terms.eq(units[0], first), terms.eq(units[0], second));
    List<Value> text = List.of(operands.pointer(arguments.get(0)));
    return Value.of(
        first.isZero() || second.isZero()
            ? scans.scanStrings(text, unit, limit, stop)
            : scans.scan(text, unit, limit, stop));
  }

  Value compare(List<Operand> arguments) {
    List<Value> texts =
        List.of(operands.pointer(arguments.get(0)), operands.pointer(arguments.get(1)));
    int unit = operands.option(arguments.get(2));
    Term limit = operands.size(arguments.get(3));
    Term endsAtZero = Term.of(operands.option(arguments.get(4), Content.values()) == Content.TEXT);
    List<Term> stops = new ArrayList<>();
    List<Term> orders = new ArrayList<>();
    StringScans.Stop stop =
        units -> {
          Term atZero = terms.and(endsAtZero, terms.eq(units[0], Term.constant(unit * 8, 0)));
          Term stopsHere = terms.or(terms.ne(units[0], units[1]), atZero);
          if (!stopsHere.isFalse()) {
            stops.add(stopsHere);
            orders.add(order(units[0], units[1]));
          }
          return stopsHere;
        };
    Term equalUnits =
        endsAtZero.isTrue()
            ? scans.scanStrings(texts, unit, limit, stop)
            : scans.scan(texts, unit, limit, stop);
    Term equal = Term.constant(Integer.SIZE, 0);
    Term result = equal;
    for (int i = stops.size() - 1; i >= 0; i--) {
      result = terms.ite(stops.get(i), orders.get(i), result);
    }
    return Value.of(
        limit.isOnes() ? result : terms.ite(terms.ult(equalUnits, limit), result, equal));
  }

  Value parseInteger(List<Operand> arguments) {
    if (machine.state().world.shortCuts() == null) {
      return Value.of(Term.FALSE);
    }
    SymbolicDecimalParser circuit = new SymbolicDecimalParser(terms);
    Value text = operands.pointer(arguments.get(0));
    Term length = scans.scanExactly(text, Term.ones(machine.pointerBits()), circuit);
    Value result = operands.pointer(arguments.get(1));
    List<Term> fields = circuit.fields(length);
    for (int i = 0; i < fields.size(); i++) {
      Term field = terms.resize(fields.get(i), Long.SIZE);
      accesses.store(operands.moved(result, (long) i * Long.BYTES), Value.of(field));
    }
    return Value.of(Term.TRUE);
  }

  @Nullable Value observe(List<Operand> arguments) {
    new SafetyRules(machine).checkInitialised(operands.value(arguments.get(0)), "reaches output");
    return null;
  }

  @Nullable Value observeBytes(List<Operand> arguments) {
    scans.observe(operands.pointer(arguments.get(0)), operands.size(arguments.get(1)));
    return null;
  }

  @Nullable Value write(List<Operand> arguments) {
    Value start = operands.pointer(arguments.get(1));
    Term size = operands.size(arguments.get(2));
    scans.observe(start, size);
    World world = machine.state().world;
    OutputStream output =
        world.printsOutput() ? world.output(operands.option(arguments.get(0))) : null;
    if (output != null) {
      byte[] bytes = new byte[Math.toIntExact(size.value())];
      for (int i = 0; i < bytes.length; i++) {
        bytes[i] = (byte) operands.byteAt(start, i);
      }
      try {
        output.write(bytes);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return null;
  }

  /** The difference of two bytes, or the sign of that of two wide characters. */
  private Term order(Term left, Term right) {
    if (left.width() < Integer.SIZE) {
      return terms.sub(terms.resize(left, Integer.SIZE), terms.resize(right, Integer.SIZE));
    }
    Term notBelow = terms.resize(terms.ne(left, right), Integer.SIZE);
    return terms.ite(terms.slt(left, right), Term.ones(Integer.SIZE), notBelow);
  }
}
