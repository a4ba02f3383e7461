package dev.cordon.solver;

import dev.cordon.term.InputArray;
import dev.cordon.term.Operation;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads solver queries from a file in the format that {@code tests/README.md} describes. */
final class StoredQueries {
  /** Conditions that must hold together, and the program that asked about them. */
  record Conjunction(String origin, Terms terms, List<Term> conditions) {}

  private final Terms terms = new Terms();
  private final List<Term> defined = new ArrayList<>();

  private StoredQueries() {}

  static List<Conjunction> read(Path file) throws IOException {
    return List.of(Files.readString(file).split("\n\n")).stream()
        .map(block -> new StoredQueries().conjunction(block.lines().toList()))
        .toList();
  }

  private Conjunction conjunction(List<String> lines) {
    for (String line : lines.subList(1, lines.size() - 1)) {
      defined.add(term(List.of(line.split(" "))));
    }
    List<Term> conditions =
        List.of(lines.getLast().split(" ")).stream().skip(1).map(this::operand).toList();
    return new Conjunction(lines.getFirst(), terms, conditions);
  }

  private Term term(List<String> words) {
    Operation operation = Operation.valueOf(words.get(0).toUpperCase(Locale.ROOT));
    int width = Integer.parseInt(words.get(1));
    Term first = operand(words.get(2));
    return switch (operation) {
      case INPUT -> terms.input(new InputArray(words.get(3), width), first);
      case NOT -> terms.not(first);
      case ITE -> terms.ite(first, operand(words.get(3)), operand(words.get(4)));
      case EXTRACT -> terms.extract(first, Integer.parseInt(words.get(3)), width);
      case CONCAT -> terms.concat(first, operand(words.get(3)));
      case ZERO_EXTEND -> terms.zeroExtend(first, width);
      case SIGN_EXTEND -> terms.signExtend(first, width);
      default -> terms.binary(operation, first, operand(words.get(3)));
    };
  }

  private Term operand(String word) {
    if (word.startsWith("#")) {
      return defined.get(Integer.parseInt(word.substring(1)));
    }
    int colon = word.indexOf(':');
    return Term.constant(
        Integer.parseInt(word.substring(colon + 1)), new BigInteger(word.substring(0, colon)));
  }
}
