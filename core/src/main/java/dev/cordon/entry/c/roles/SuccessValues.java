package dev.cordon.entry.c.roles;

import dev.cordon.entry.contract.Clause;
import dev.cordon.entry.contract.Clause.Form;
import dev.cordon.entry.contract.Contracts;
import dev.cordon.entry.effects.ReturnedValues;
import dev.cordon.entry.types.SignatureNode;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Guesses which results of a function say that it has done its work. */
final class SuccessValues {
  private static final Pattern SUCCESS =
      Pattern.compile("(?i).*(ok|okay|success|no_?err(or)?|none)");
  private static final Pattern STATED = Pattern.compile("(>=|>|!=|)\\s*(-?\\w+)");

  private SuccessValues() {}

  /** What follows the result in a condition, such as {@code == 0}; empty if any result will do. */
  static String of(CFunction function, Contracts contracts) {
    SignatureNode type = function.node().item("result");
    for (Clause clause : contracts.about(function.name(), Form.SUCCESS)) {
      return stated(clause, type);
    }
    if (type.is("pointer")) {
      return "!= 0";
    }
    ReturnedValues values = ReturnedValues.of(function.code());
    Set<Long> constants = values.constants();
    if (!type.is("integer") || (constants.size() == 1 && !values.hasOthers())) {
      return "";
    }
    for (SignatureNode enumerator : type.children("enumerator")) {
      if (SUCCESS.matcher(enumerator.name()).matches()) {
        return "== " + enumerator.text("value");
      }
    }
    boolean hasNegative = constants.stream().anyMatch(value -> value < 0) && type.has("signed");
    if (type.number("bits") == 1 || (values.failures().contains(0L) && !hasNegative)) {
      return "!= 0";
    }
    if (!values.hasOthers()) {
      boolean isBoolean = constants.equals(Set.of(0L, 1L)) && !values.failures().contains(1L);
      return isBoolean ? "!= 0" : constants.contains(0L) ? "== 0" : "> 0";
    }
    if (type.number("size") > Integer.BYTES || type.name().contains("size")) {
      return "> 0";
    }
    return hasNegative ? ">= 0" : constants.isEmpty() ? "" : "== 0";
  }

  private static String stated(Clause clause, SignatureNode type) {
    Matcher match = STATED.matcher(clause.value());
    if (!match.matches() || !(type.is("integer") || type.is("pointer"))) {
      throw clause.mistake("expected a result such as 0, >= 0 or != 0, of a function that has one");
    }
    String value =
        type.children("enumerator").stream()
            .filter(enumerator -> enumerator.name().equals(match.group(2)))
            .map(enumerator -> enumerator.text("value"))
            .findFirst()
            .orElseGet(() -> Contracts.number(clause, match.group(2)).toString());
    return (match.group(1).isEmpty() ? "==" : match.group(1)) + " " + value;
  }
}
