package dev.cordon.cli.arguments;

import dev.cordon.check.entrypoint.SpellingSuggestions;
import dev.cordon.project.BadInputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Sorts the words of a command line, by GNU's conventions. Picocli would do this, but the JVM's
 * start-up cache cannot hold its old class files, and loading them takes longer than a small check.
 */
public final class ArgumentParser {
  private ArgumentParser() {}

  public static Arguments parse(Command.Syntax syntax, List<String> words) {
    Map<Option, List<String>> values = new EnumMap<>(Option.class);
    List<String> operands = new ArrayList<>();
    Deque<String> rest = new ArrayDeque<>(words);
    while (!rest.isEmpty()) {
      String word = rest.pop();
      if (word.equals("--")) {
        break;
      }
      if (word.length() < 2 || !word.startsWith("-")) {
        operands.add(word);
        continue;
      }
      Option option = find(syntax, flagOf(word));
      if (values.containsKey(option) && option.form() == Option.Form.SINGLE) {
        throw mistake(syntax, option.flag() + " may be given only once");
      }
      values.computeIfAbsent(option, _ -> new ArrayList<>()).add(value(syntax, option, word, rest));
    }
    operands.addAll(rest);
    if (operands.size() > syntax.mostOperands()) {
      throw mistake(syntax, "unexpected argument '" + operands.get(syntax.mostOperands()) + "'");
    }
    return new Arguments(values, operands, rest.size());
  }

  /** Complains if a command lacks its operands, which a configuration file may have given. */
  public static Arguments requireOperands(Command.Syntax syntax, Arguments arguments) {
    if (arguments.operands().isEmpty() && syntax.mostOperands() > 0) {
      throw mistake(syntax, syntax.operand() + " is missing");
    }
    return arguments;
  }

  /** A value may be attached: {@code --timeout=5}, {@code -DN=3}. */
  private static String flagOf(String word) {
    if (!word.startsWith("--")) {
      return word.substring(0, 2);
    }
    return word.contains("=") ? word.substring(0, word.indexOf('=')) : word;
  }

  private static Option find(Command.Syntax syntax, String flag) {
    for (Option option : syntax.options()) {
      if (option.flag().equals(flag)) {
        return option;
      }
    }
    List<String> known = syntax.options().stream().map(Option::flag).toList();
    String suggestion = flag.startsWith("--") ? SpellingSuggestions.suggest(flag, known) : "";
    throw mistake(syntax, syntax.name() + " has no option " + flag + suggestion);
  }

  private static String value(
      Command.Syntax syntax, Option option, String word, Deque<String> rest) {
    String attached = word.substring(option.flag().length());
    if (option.form() == Option.Form.FLAG) {
      if (!attached.isEmpty()) {
        throw mistake(syntax, option.flag() + " takes no value");
      }
      return "";
    }
    String value = word.startsWith("--") && !attached.isEmpty() ? attached.substring(1) : attached;
    if (attached.isEmpty() && !rest.isEmpty() && !rest.getFirst().startsWith("--")) {
      value = rest.pop();
    }
    if (value.isEmpty()) {
      throw mistake(syntax, option.flag() + " needs a value: " + option.label());
    }
    return value;
  }

  private static BadInputException mistake(Command.Syntax syntax, String cause) {
    return new BadInputException(cause + "\nSee 'cordon " + syntax.name() + " --help'.");
  }
}
