package dev.cordon.jit.compiler;

import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Global;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Constant;
import dev.cordon.ir.Operand.SymbolAddress;
import dev.cordon.ir.Symbol;
import dev.cordon.ir.Type;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects the strings that a program's code can reach, and the numbers that it compares with. */
final class ConstantCollector {
  private static final int LONGEST = 64;

  private final Set<String> words = new LinkedHashSet<>();
  private final Set<Global> seen = new HashSet<>();

  List<String> words() {
    return List.copyOf(words);
  }

  void learn(Instruction instruction) {
    boolean compares =
        instruction instanceof Instruction.Binary binary && binary.result().type().bits() == 1;
    for (Operand operand : Dataflow.reads(instruction)) {
      if (operand instanceof SymbolAddress address) {
        learnStrings(address.symbol());
      } else if (compares && operand instanceof Constant constant) {
        learnNumber(constant.low(), constant.type());
      }
    }
    if (instruction instanceof Instruction.Switch choice) {
      choice.cases().forEach(option -> learnNumber(option.low(), choice.value().type()));
    }
  }

  /** Little-endian, in the fewest of 1, 2, 4 or 8 bytes that hold it. */
  private void learnNumber(long value, Type type) {
    int bits = Math.min(type.bits(), Long.SIZE - Long.numberOfLeadingZeros(value));
    if (bits > 1 && type.bits() <= Long.SIZE) {
      StringBuilder word = new StringBuilder();
      for (int shift = 0;
          shift < Math.max(Byte.SIZE, 2 * Integer.highestOneBit(bits - 1));
          shift += Byte.SIZE) {
        word.append((char) ((value >>> shift) & 0xff));
      }
      words.add(word.toString());
    }
  }

  /** Follows pointers between globals, so that the entries of a table of keywords are found. */
  private void learnStrings(Symbol first) {
    Deque<Symbol> pending = new ArrayDeque<>(List.of(first));
    while (!pending.isEmpty()) {
      if (pending.removeFirst() instanceof Global global && seen.add(global)) {
        for (Global.Part part : global.definition().parts()) {
          switch (part) {
            case Global.Address address -> pending.addLast(address.target().symbol());
            case Global.Data data -> learnString(data.bytes());
          }
        }
      }
    }
  }

  private void learnString(String bytes) {
    int end = bytes.length();
    while (end > 0 && bytes.charAt(end - 1) == 0) {
      end--;
    }
    if (end > 0 && end <= LONGEST) {
      words.add(bytes.substring(0, end));
    }
  }
}
