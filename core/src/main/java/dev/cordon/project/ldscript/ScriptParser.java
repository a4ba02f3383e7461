package dev.cordon.project.ldscript;

import dev.cordon.project.ldscript.LinkerScript.Formula;
import dev.cordon.project.ldscript.LinkerScript.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the commands of a linker script. */
public final class ScriptParser {
  static final Pattern SECTION_TYPE =
      Pattern.compile("\\(\\s*(NOLOAD|COPY|INFO|DSECT|OVERLAY|READONLY|TYPE)\\b");

  private static final int MOST_INCLUDES = 64;
  private static final int DEEPEST_PATTERN = 8;
  private static final Pattern ASSIGNMENT =
      Pattern.compile("(\"[^\"\\n]*\"|[\\p{L}\\w.$]+)\\s*([-+*/&|]|<<|>>)?=");
  private static final Map<String, Integer> DATA =
      Map.of("BYTE", 1, "SHORT", 2, "LONG", 4, "QUAD", 8, "SQUAD", 8);

  /** These say nothing about where anything lies. */
  private static final List<String> PASSED_OVER =
      List.of(
          ("EXTERN OUTPUT_FORMAT OUTPUT_ARCH OUTPUT SEARCH_DIR GROUP INPUT STARTUP TARGET ASSERT"
                  + " NOCROSSREFS NOCROSSREFS_TO LD_FEATURE FILL")
              .split(" "));

  private static final List<String> BARE_WORDS =
      List.of("CONSTRUCTORS", "CREATE_OBJECT_SYMBOLS", "FORCE_COMMON_ALLOCATION", ";", ",");

  /** The text of a script, and what messages call its file. */
  public record Source(String file, String text) {}

  private final Function<String, Optional<Source>> includes;
  private final List<LinkerScript.Region> regions = new ArrayList<>();
  private final Map<String, String> aliases = new HashMap<>();
  private Optional<String> entry = Optional.empty();
  private ScriptScanner scanner;
  private int includeCount;

  private ScriptParser(Source source, Function<String, Optional<Source>> includes) {
    this.includes = includes;
    scanner = new ScriptScanner(source.file, source.text);
  }

  /** Throws {@link ScriptException}, also for a script whose expressions have no value. */
  public static LinkerScript parse(Source source, Function<String, Optional<Source>> includes) {
    ScriptParser parser = new ScriptParser(source, includes);
    List<Statement> commands = new ArrayList<>();
    while (!parser.scanner.isAtEnd()) {
      parser.topLevel(commands);
    }
    LinkerScript script =
        new LinkerScript(
            List.copyOf(parser.regions),
            Map.copyOf(parser.aliases),
            List.copyOf(commands),
            parser.entry);
    ScriptLayout _ = ScriptLayout.of(script, List.of());
    return script;
  }

  private void topLevel(List<Statement> commands) {
    if (common(commands, () -> topLevel(commands))) {
      return;
    }
    if (scanner.takes("MEMORY")) {
      braced(this::region);
    } else if (scanner.takes("SECTIONS")) {
      braced(() -> inSections(commands));
    } else if (scanner.takes("PHDRS") || scanner.takes("VERSION")) {
      scanner.skipGroup('{', '}');
    } else if (scanner.takes("REGION_ALIAS")) {
      scanner.expect("(");
      String alias = scanner.name();
      scanner.expect(",");
      aliases.put(alias, scanner.name());
      scanner.expect(")");
    } else {
      throw scanner.mistake("'" + scanner.wildcard() + "' is no command that it knows");
    }
  }

  private void braced(Runnable item) {
    scanner.expect("{");
    while (!scanner.takes("}")) {
      if (scanner.isAtEnd()) {
        throw scanner.mistake("expected '}'");
      }
      item.run();
    }
  }

  /** Takes what may stand anywhere. An included file holds further items of the same kind. */
  private boolean common(List<Statement> statements, Runnable item) {
    if (scanner.sees(ASSIGNMENT)) {
      statements.add(definition());
    } else if (scanner.takes("PROVIDE")
        || scanner.takes("PROVIDE_HIDDEN")
        || scanner.takes("HIDDEN")) {
      scanner.expect("(");
      statements.add(definition());
      scanner.expect(")");
    } else if (scanner.takes("ENTRY")) {
      scanner.expect("(");
      entry = Optional.of(scanner.name());
      scanner.expect(")");
    } else if (scanner.takes("INCLUDE")) {
      include(item);
    } else if (PASSED_OVER.stream().anyMatch(scanner::takes)) {
      scanner.skipGroup('(', ')');
    } else {
      return BARE_WORDS.stream().anyMatch(scanner::takes);
    }
    return true;
  }

  private void include(Runnable item) {
    String name = scanner.wildcard();
    if (++includeCount > MOST_INCLUDES) {
      throw scanner.mistake("it includes more than " + MOST_INCLUDES + " files");
    }
    Source source =
        includes
            .apply(name)
            .orElseThrow(
                () -> scanner.mistake(name + " is neither beside it nor in a folder above"));
    ScriptScanner outer = scanner;
    scanner = new ScriptScanner(source.file, source.text);
    while (!scanner.isAtEnd()) {
      item.run();
    }
    scanner = outer;
  }

  private LinkerScript.Definition definition() {
    String symbol = scanner.name();
    Optional<String> operator =
        Stream.of("+", "-", "*", "/", "&", "|", "<<", ">>").filter(scanner::takes).findFirst();
    scanner.expect("=");
    Formula value = FormulaParser.read(scanner);
    if (operator.isPresent()) {
      Formula old = new Formula(value.place(), symbol, List.of());
      value = new Formula(value.place(), operator.get(), List.of(old, value));
    }
    return new LinkerScript.Definition(symbol, value);
  }

  private void region() {
    if (scanner.takes("INCLUDE")) {
      include(this::region);
      return;
    }
    String name = scanner.name();
    if (scanner.sees("(")) {
      scanner.skipGroup('(', ')');
    }
    scanner.expect(":");
    Formula origin = attribute("ORIGIN", "org", "o");
    scanner.takes(",");
    regions.add(new LinkerScript.Region(name, origin, attribute("LENGTH", "len", "l")));
    scanner.takes(",");
  }

  private Formula attribute(String... spellings) {
    if (Stream.of(spellings).noneMatch(scanner::takes)) {
      throw scanner.mistake("expected " + spellings[0]);
    }
    scanner.expect("=");
    return FormulaParser.read(scanner);
  }

  private void inSections(List<Statement> commands) {
    if (common(commands, () -> inSections(commands))) {
      return;
    }
    if (scanner.takes("OVERLAY")) {
      throw scanner.mistake("OVERLAY is not supported");
    }
    String name = scanner.wildcard();
    Optional<Formula> address =
        scanner.sees(":") || scanner.sees(SECTION_TYPE) ? Optional.empty() : formula();
    if (scanner.sees(SECTION_TYPE)) {
      scanner.skipGroup('(', ')');
    }
    scanner.expect(":");
    Optional<Formula> load = Optional.empty();
    Optional<Formula> alignment = Optional.empty();
    while (!scanner.sees("{")) {
      if (scanner.takes("AT")) {
        load = parenthesised();
      } else if (scanner.takes("ALIGN")) {
        alignment = parenthesised();
      } else if (scanner.takes("SUBALIGN")) {
        scanner.skipGroup('(', ')');
      } else if (Stream.of("ALIGN_WITH_INPUT", "ONLY_IF_RO", "ONLY_IF_RW")
          .noneMatch(scanner::takes)) {
        throw scanner.mistake("expected '{'");
      }
    }
    List<Statement> contents = new ArrayList<>();
    braced(() -> inOutputSection(contents));
    String region = scanner.takes(">") ? scanner.name() : "";
    String loadRegion = scanner.takes("AT") && scanner.takes(">") ? scanner.name() : "";
    while (scanner.takes(":") || scanner.takes("=")) {
      scanner.name();
    }
    commands.add(
        new LinkerScript.OutputSection(
            name, address, alignment, load, List.copyOf(contents), region, loadRegion));
  }

  private void inOutputSection(List<Statement> contents) {
    if (common(contents, () -> inOutputSection(contents))) {
      return;
    }
    for (Map.Entry<String, Integer> datum : DATA.entrySet()) {
      if (scanner.takes(datum.getKey())) {
        contents.add(new LinkerScript.Datum(datum.getValue(), parenthesised().orElseThrow()));
        return;
      }
    }
    boolean isKept = scanner.takes("KEEP") && scanner.takes("(");
    List<String> files = new ArrayList<>();
    boolean isSorted = pattern(files, 0);
    List<String> patterns = new ArrayList<>();
    if (scanner.takes("(")) {
      while (!scanner.takes(")")) {
        isSorted |= pattern(patterns, 0);
        scanner.takes(",");
      }
    } else {
      patterns.add("*");
    }
    if (isKept) {
      scanner.expect(")");
    }
    contents.add(new LinkerScript.InputSections(files.getFirst(), List.copyOf(patterns), isSorted));
  }

  /** Adds one pattern, and says whether what matches it is sorted by name. */
  private boolean pattern(List<String> patterns, int depth) {
    if (depth > DEEPEST_PATTERN) {
      throw scanner.mistake("a pattern is nested too deeply");
    }
    while (scanner.takes("EXCLUDE_FILE") || scanner.takes("INPUT_SECTION_FLAGS")) {
      scanner.skipGroup('(', ')');
    }
    String word = scanner.wildcard();
    if (!word.matches("SORT(_\\w+)?|REVERSE")) {
      patterns.add(word);
      return false;
    }
    scanner.expect("(");
    boolean isSorted = pattern(patterns, depth + 1);
    scanner.expect(")");
    return isSorted || word.matches("SORT(_BY_NAME|_BY_INIT_PRIORITY)?");
  }

  private Optional<Formula> parenthesised() {
    scanner.expect("(");
    Optional<Formula> inner = formula();
    scanner.expect(")");
    return inner;
  }

  private Optional<Formula> formula() {
    return Optional.of(FormulaParser.read(scanner));
  }
}
