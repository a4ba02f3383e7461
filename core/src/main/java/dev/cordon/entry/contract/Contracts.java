package dev.cordon.entry.contract;

import dev.cordon.entry.contract.Clause.Form;
import dev.cordon.project.BadInputException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A file of contracts: lines of {@code SUBJECT: CLAUSE}.
 *
 * @param text is saved with each finding, since it decides what an input means
 */
public record Contracts(String text, List<Clause> clauses) {
  public static final Contracts NONE = new Contracts("", List.of());
  public static final int LARGEST_FILE = 1 << 22;

  /** Holds the patterns, so that a check without contracts does not compile them. */
  private static final class Syntax {
    static final Pattern RANGE = Pattern.compile("(-?\\w+)\\s*\\.\\.\\s*(-?\\w+)");
    static final Map<Form, Pattern> FORMS = new EnumMap<>(Form.class);

    static {
      for (Form form : Form.values()) {
        String regex =
            form.template
                .replaceAll(" ?([()=]) ?", "\\\\s*\\\\$1\\\\s*")
                .replace(" ", "\\s+")
                .replace("NAME", "(?<name>[\\p{L}\\w]+)")
                .replace("VALUE", "(?<value>\\S.*)");
        FORMS.put(form, Pattern.compile(regex, Pattern.CASE_INSENSITIVE));
      }
    }
  }

  public static Contracts parse(String fileName, String text) {
    List<Clause> clauses = new ArrayList<>();
    List<String> lines = text.replace('\uFEFF', ' ').replace('\u00A0', ' ').lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).replaceFirst("(^|\\s)(#|//).*", "").strip();
      if (!line.isEmpty()) {
        clauses.add(clause(fileName + ":" + (i + 1), line.replaceFirst("\\s*;$", "")));
      }
    }
    return new Contracts(text, List.copyOf(clauses));
  }

  /** The clauses about a function or a struct. Letter case counts in neither language. */
  public List<Clause> about(String subject) {
    return clauses.stream().filter(clause -> clause.subject().equalsIgnoreCase(subject)).toList();
  }

  public List<Clause> about(String subject, Form form) {
    return about(subject).stream().filter(clause -> clause.form() == form).toList();
  }

  /** The two ends of a clause's range. */
  public static List<BigInteger> range(Clause clause) {
    Matcher ends = Syntax.RANGE.matcher(clause.value());
    if (!ends.matches()) {
      throw clause.mistake("expected a range such as 1..8");
    }
    List<BigInteger> range = List.of(number(clause, ends.group(1)), number(clause, ends.group(2)));
    if (range.getFirst().compareTo(range.getLast()) > 0) {
      throw clause.mistake("the range is empty");
    }
    return range;
  }

  /** A decimal or hexadecimal number of a clause. */
  public static BigInteger number(Clause clause, String text) {
    String digits = text.replace("_", "");
    String hexadecimal = digits.replaceFirst("^(-?)0[xX]", "$1");
    try {
      return hexadecimal.equals(digits) ? new BigInteger(digits) : new BigInteger(hexadecimal, 16);
    } catch (NumberFormatException _) {
      throw clause.mistake("expected a number, not '" + text + "'");
    }
  }

  private static Clause clause(String origin, String line) {
    String[] parts = line.split("\\s*:\\s*", 2);
    for (Form form : parts.length == 2 ? Form.values() : new Form[0]) {
      Matcher match = Objects.requireNonNull(Syntax.FORMS.get(form)).matcher(parts[1]);
      if (match.matches()) {
        Clause clause =
            new Clause(
                origin,
                parts[0].replaceAll("\\s+", " "),
                form,
                form.template.contains("NAME") ? match.group("name") : "",
                form.template.contains("VALUE") ? match.group("value") : "");
        if (form == Form.RANGE) {
          range(clause);
        }
        return clause;
      }
    }
    throw new BadInputException(
        origin
            + ": not a contract; expected FUNCTION: CLAUSE, where the clause is one of "
            + Stream.of(Form.values())
                .map(form -> form.template)
                .collect(Collectors.joining(", ")));
  }
}
