package dev.cordon.check.setup;

import dev.cordon.property.Doubt;
import dev.cordon.property.Property;
import dev.cordon.property.Specification;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An SV-COMP property file: statements such as {@code CHECK( init(main()), LTL(G valid-free) )}, in
 * any order, spacing and letter case.
 *
 * @param name what messages call the file
 * @param entry the function that runs start in
 * @param unsupported a doubt for each formula that Cordon cannot check
 */
public record PropertyFile(
    String name, String text, String entry, Specification specification, List<Doubt> unsupported) {
  private static final int LARGEST_FILE = 1 << 16;

  public static PropertyFile read(Path file) {
    return parse(
        file.toString(),
        new String(UserFile.read(file, LARGEST_FILE, "property file"), StandardCharsets.UTF_8));
  }

  public static PropertyFile parse(String fileName, String text) {
    PropertyScanner scanner = new PropertyScanner(fileName, text);
    Set<Property> properties = EnumSet.noneOf(Property.class);
    List<Doubt> unsupported = new ArrayList<>();
    String entry = null;
    String errorFunction = null;
    do {
      scanner.expect("CHECK", "COVER");
      scanner.expect("(");
      String function = initialFunction(scanner);
      if (entry != null && !entry.equals(function)) {
        throw scanner.mistake("it starts in both " + entry + " and " + function);
      }
      entry = function;
      scanner.expect(",");
      String logic = scanner.expect("LTL", "FQL");
      String formula = scanner.parenthesised();
      scanner.expect(")");
      Optional<Property> property = logic.equals("LTL") ? invariant(formula) : Optional.empty();
      Optional<String> forbidden =
          logic.equals("LTL") && property.isEmpty() ? forbiddenCall(formula) : Optional.empty();
      if (property.isPresent()) {
        properties.add(property.get());
      } else if (forbidden.isPresent()
          && (errorFunction == null || errorFunction.equals(forbidden.get()))) {
        properties.add(Property.UNREACH_CALL);
        errorFunction = forbidden.get();
      } else {
        unsupported.add(
            new Doubt(
                Doubt.Reason.UNSUPPORTED,
                fileName + " asks for '" + formula + "', which Cordon cannot check"));
      }
    } while (!scanner.isAtEnd());
    Specification specification =
        new Specification(
            properties,
            Specification.Rules.SV_COMP,
            Objects.requireNonNullElse(errorFunction, Specification.USUAL_ERROR_FUNCTION));
    return new PropertyFile(fileName, text, entry, specification, unsupported);
  }

  /**
   * The entry points to check: none is named for {@code main}, which Ada programs call otherwise.
   */
  public List<String> namedEntries() {
    return entry.equals("main") ? List.of() : List.of(entry);
  }

  /** Whether both ask the same of a program, however they are written. */
  public boolean asksTheSameAs(PropertyFile other) {
    return entry.equals(other.entry)
        && specification.equals(other.specification)
        && ((unsupported.isEmpty() && other.unsupported.isEmpty())
            || text.replaceAll("\\s", "").equals(other.text.replaceAll("\\s", "")));
  }

  /** Whether it asks for a test suite, and so for no verdict. */
  public boolean isAboutCoverage() {
    return specification.properties().isEmpty()
        && new PropertyScanner(name, text).expect("CHECK", "COVER").equals("COVER");
  }

  private static String initialFunction(PropertyScanner scanner) {
    scanner.expect("init");
    scanner.expect("(");
    String function = scanner.name();
    scanner.expect("(");
    scanner.expect(")");
    scanner.expect(")");
    return function.equalsIgnoreCase("main") ? "main" : function;
  }

  /** SV-COMP's rules switch off what {@code valid-init} and {@code no-crash} are about. */
  private static Optional<Property> invariant(String formula) {
    String bare = formula.replace('(', ' ').replace(')', ' ').strip();
    if (!bare.regionMatches(true, 0, "G", 0, 1)) {
      return Optional.empty();
    }
    String claim = bare.substring(1).strip();
    if (claim.startsWith("!") && claim.substring(1).strip().equalsIgnoreCase("overflow")) {
      return Optional.of(Property.NO_OVERFLOW);
    }
    if (claim.startsWith("!") && claim.substring(1).strip().equalsIgnoreCase("data-race")) {
      return Optional.of(Property.NO_DATA_RACE);
    }
    return Property.withId(claim)
        .filter(
            property ->
                property != Property.VALID_INIT
                    && property != Property.NO_CRASH
                    && property != Property.NO_OVERFLOW
                    && property != Property.NO_DATA_RACE
                    && property != Property.UNREACH_CALL);
  }

  /** The function in {@code G ! call(reach_error())}. */
  private static Optional<String> forbiddenCall(String formula) {
    Matcher call =
        Pattern.compile("(?i)\\(*G\\(*!\\(*call\\(([\\w$]+)\\(\\)\\)+")
            .matcher(formula.replaceAll("\\s", ""));
    return call.matches() ? Optional.of(call.group(1)) : Optional.empty();
  }
}
