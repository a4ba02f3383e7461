package dev.cordon.entry.c;

import dev.cordon.entry.contract.Clause.Form;
import dev.cordon.entry.plan.ArgumentGuess;
import dev.cordon.entry.types.EntryCandidate;
import dev.cordon.property.Violation;
import java.util.Optional;

/** The line of a contract that would replace a guess. What the user must fill in is in capitals. */
public final class ContractLines {
  private ContractLines() {}

  public static String of(EntryCandidate function, ArgumentGuess guess) {
    String parameter = guess.parameter();
    Optional<String> struct =
        function.subprogram().children("parameter").stream()
            .filter(each -> each.name().equals(parameter))
            .map(each -> each.type().is("pointer") ? each.type().item("target") : each.type())
            .filter(CTypes::isAggregate)
            .map(type -> CTypes.name(type).replaceFirst("^const ", ""))
            .findFirst();
    String subject = struct.orElse(function.name());
    String name = struct.isPresent() ? "MEMBER" : parameter;
    return switch (guess.kind()) {
      case SIZE -> Form.LENGTH.line(subject, name, "COUNT");
      case TARGET -> Form.POINTS_TO.line(subject, name, "TYPE");
      case TABLES, OUTPUT -> Form.PRIVATE.line(function.name(), "", "");
      default -> Form.RANGE.line(subject, name, "LOW..HIGH");
    };
  }

  /** The line that makes a failed assertion a precondition of the function. */
  public static String requiring(String function, Violation assertion) {
    return Form.REQUIRES.line(function, "", assertion.message().replaceFirst("^[^:]*: ", ""));
  }
}
