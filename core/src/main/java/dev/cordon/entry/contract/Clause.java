package dev.cordon.entry.contract;

import dev.cordon.project.BadInputException;

/**
 * One line of a file of contracts.
 *
 * @param origin the line, as {@code file:line}
 * @param subject a function, or in C a struct
 * @param name the parameter or member that it is about, if any
 * @param value what follows the name, if anything; for a range, its two ends around two dots
 */
public record Clause(String origin, String subject, Form form, String name, String value) {
  /** What a clause can say, with the text that says it. */
  public enum Form {
    LENGTH("length(NAME) = VALUE"),
    POINTS_TO("target(NAME) = VALUE"),
    STRING("string(NAME)"),
    TOKEN("token(NAME)"),
    NULLABLE("nullable(NAME)"),
    MAKES("makes(NAME)"),
    USES("uses(NAME)"),
    KEEPS("keeps(NAME)"),
    ENDS("ends(NAME)"),
    LENDS("lends(NAME)"),
    APART("apart(NAME)"),
    WITHIN("within(NAME)"),
    SUCCESS("success = VALUE"),
    REQUIRES("requires VALUE"),
    AFTER("after VALUE"),
    PRIVATE("private"),
    PUBLIC("public"),
    RANGE("NAME in VALUE");

    final String template;

    Form(String template) {
      this.template = template;
    }

    /** A line of this form. */
    public String line(String subject, String name, String value) {
      return subject + ": " + template.replace("NAME", name).replace("VALUE", value);
    }
  }

  public BadInputException mistake(String cause) {
    return new BadInputException(origin + ": " + cause);
  }
}
