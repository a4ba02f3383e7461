package dev.cordon.project.ldscript;

import dev.cordon.project.ldscript.LinkerScript.Formula;
import dev.cordon.project.ldscript.LinkerScript.Statement;
import dev.cordon.target.AddressRange;
import dev.cordon.target.MemoryMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Follows a linker script for the variables of a program. The size of its code is not known. */
public final class ScriptLayout {
  /** A script may use a symbol before it defines it. */
  private static final int PASSES = 3;

  private static final int NOMINAL_CODE_BYTES = 256;
  private static final Pattern RAM_NAME = Pattern.compile("(?i).*(ram|tcm|ccm|ddr).*");

  /**
   * A variable, which the script sees as an input section. {@code file} has no folder or ending.
   */
  public record Piece(int index, String file, String section, long size, int alignment) {}

  /** Where a variable lies. */
  public record Placement(Piece piece, long address) {}

  /** A number that the script itself puts into a section. */
  public record Word(long address, int size, long value) {}

  /** An output section. */
  public record Section(String name, long address, long size, long loadAddress) {}

  /** What an input pattern has taken. */
  public enum Content {
    CODE,
    /** The variables that ask for no section. */
    DATA
  }

  /** The addresses from {@code start} to before {@code end}, which hold such content. */
  public record Stretch(Content content, long start, long end) {}

  private final LinkerScript script;
  private final List<Piece> pieces;
  private final Map<String, Long> symbols = new LinkedHashMap<>();
  private final Map<String, String> synonyms = new HashMap<>();
  private final Map<String, String> sectionOfSymbol = new HashMap<>();
  private final Set<String> loadSymbols = new HashSet<>();
  private final Map<String, Section> sections = new LinkedHashMap<>();
  private final Map<String, AddressRange> regions = new LinkedHashMap<>();
  private final Map<String, Long> nextInRegion = new HashMap<>();
  private final Map<Integer, Placement> placements = new LinkedHashMap<>();
  private final List<Word> words = new ArrayList<>();
  private final List<Stretch> stretches = new ArrayList<>();
  private long dot;

  private ScriptLayout(LinkerScript script, List<Piece> pieces) {
    this.script = script;
    this.pieces = pieces;
  }

  public static ScriptLayout of(LinkerScript script, List<Piece> pieces) {
    ScriptLayout layout = new ScriptLayout(script, pieces);
    for (int pass = 0; pass < PASSES; pass++) {
      layout.pass();
    }
    return layout;
  }

  public Map<String, Long> symbols() {
    return symbols;
  }

  /** The name of the program's that the script lets a symbol stand for. */
  public Optional<String> synonymOf(String symbol) {
    return Optional.ofNullable(synonyms.get(symbol));
  }

  /** The output section between whose braces a symbol is defined. */
  public Optional<Section> sectionOf(String symbol) {
    return Optional.ofNullable(sectionOfSymbol.get(symbol)).map(sections::get);
  }

  /** Whether a symbol is defined by {@code LOADADDR}. */
  public boolean isLoadAddress(String symbol) {
    return loadSymbols.contains(symbol);
  }

  public Collection<Section> sections() {
    return sections.values();
  }

  public Collection<Placement> placements() {
    return placements.values();
  }

  public List<Word> words() {
    return words;
  }

  public List<Stretch> stretches() {
    return stretches;
  }

  /** The regions that are named like RAM, or that hold the program's variables. */
  public List<AddressRange> ram() {
    List<AddressRange> ram = new ArrayList<>();
    regions.forEach(
        (name, range) -> {
          if (RAM_NAME.matcher(name).matches()
              || stretches.stream()
                  .anyMatch(each -> each.content == Content.DATA && range.contains(each.start))) {
            ram.add(range);
          }
        });
    return ram;
  }

  /** The board's map, with what the script's regions add to that of its processor. */
  public MemoryMap memoryMap(MemoryMap usual) {
    if (regions.isEmpty()) {
      return usual;
    }
    List<AddressRange> mapped = new ArrayList<>(regions.values());
    mapped.removeAll(ram());
    usual.mapped().forEach(range -> mapped.addAll(range.without(ram())));
    return MemoryMap.around(ram(), List.copyOf(mapped));
  }

  private void pass() {
    dot = 0;
    placements.clear();
    words.clear();
    stretches.clear();
    nextInRegion.clear();
    for (LinkerScript.Region region : script.regions()) {
      long origin = valueOf(region.origin());
      long length = Math.max(1, valueOf(region.length()));
      regions.put(region.name(), new AddressRange(origin, origin + length - 1));
    }
    follow(script.commands(), "");
  }

  private void follow(List<Statement> statements, String within) {
    for (Statement statement : statements) {
      switch (statement) {
        case LinkerScript.Definition definition -> define(definition, within);
        case LinkerScript.InputSections input -> take(input);
        case LinkerScript.Datum datum -> {
          words.add(new Word(dot, datum.size(), valueOf(datum.value())));
          dot += datum.size();
        }
        case LinkerScript.OutputSection section -> lay(section);
      }
    }
  }

  private void define(LinkerScript.Definition definition, String within) {
    Formula formula = definition.value();
    long value = valueOf(formula);
    if (definition.symbol().equals(".")) {
      // Between braces a plain number counts from the start of the section.
      Section section = sections.get(within);
      dot =
          section != null && Long.compareUnsigned(value, section.address) < 0
              ? section.address + value
              : value;
    } else if (isForeign(formula)) {
      synonyms.put(definition.symbol(), formula.head());
    } else {
      synonyms.remove(definition.symbol());
      symbols.put(definition.symbol(), value);
      sectionOfSymbol.put(definition.symbol(), within);
      if (formula.head().equals("LOADADDR")) {
        loadSymbols.add(definition.symbol());
      }
    }
  }

  private boolean isForeign(Formula formula) {
    return formula.operands().isEmpty()
        && formula.head().matches("[\\p{L}_].*")
        && !symbols.containsKey(formula.head());
  }

  private void lay(LinkerScript.OutputSection output) {
    if (output.name().equals("/DISCARD/")) {
      return;
    }
    long before = dot;
    String region = script.aliases().getOrDefault(output.region(), output.region());
    String loadRegion = script.aliases().getOrDefault(output.loadRegion(), output.loadRegion());
    long start = output.address().map(this::valueOf).orElseGet(() -> nextIn(region, before));
    Section earlier = sections.get(output.name());
    if (output.address().isEmpty()) {
      start = aligned(start, alignmentOf(output));
    }
    dot = aligned(start, output.alignment().map(this::valueOf).orElse(1L));
    long address = dot;
    long load =
        output.loadAddress().map(this::valueOf).orElseGet(() -> nextIn(loadRegion, address));
    sections.put(
        output.name(),
        new Section(output.name(), address, earlier == null ? 0 : earlier.size, load));
    follow(output.contents(), output.name());
    sections.put(output.name(), new Section(output.name(), address, dot - address, load));
    nextInRegion.put(region, dot);
    if (!loadRegion.equals(region)) {
      nextInRegion.put(loadRegion, load + dot - address);
    }
  }

  /** The greatest of the variables that a section is about to take. */
  private int alignmentOf(LinkerScript.OutputSection output) {
    int greatest = 1;
    for (Statement statement : output.contents()) {
      if (statement instanceof LinkerScript.InputSections input) {
        for (Piece piece : matching(input)) {
          greatest = Math.max(greatest, piece.alignment);
        }
      }
    }
    return greatest;
  }

  private long nextIn(String region, long otherwise) {
    AddressRange range = regions.get(region);
    return range == null ? otherwise : nextInRegion.getOrDefault(region, range.first());
  }

  private void take(LinkerScript.InputSections input) {
    long start = dot;
    for (Piece piece : matching(input)) {
      dot = aligned(dot, piece.alignment);
      placements.put(piece.index, new Placement(piece, dot));
      dot += piece.size;
    }
    if (matches(input.patterns(), ".text") || matches(input.patterns(), ".text.name")) {
      dot += NOMINAL_CODE_BYTES;
      stretches.add(new Stretch(Content.CODE, start, dot));
    } else if (matches(input.patterns(), ".data") || matches(input.patterns(), ".bss")) {
      stretches.add(new Stretch(Content.DATA, start, dot));
    }
  }

  private List<Piece> matching(LinkerScript.InputSections input) {
    List<String> file = List.of(input.file().contains("/") ? "*" : input.file());
    List<Piece> taken = new ArrayList<>();
    for (Piece piece : pieces) {
      if (!placements.containsKey(piece.index)
          && matches(input.patterns(), piece.section)
          && (matches(file, piece.file + ".o") || matches(file, piece.file + ".c.o"))) {
        taken.add(piece);
      }
    }
    if (input.isSorted()) {
      taken.sort(Comparator.comparing(Piece::section));
    }
    return taken;
  }

  private static boolean matches(List<String> patterns, String name) {
    return patterns.stream().anyMatch(pattern -> Wildcard.matches(pattern, name));
  }

  private static long aligned(long address, long alignment) {
    return alignment <= 1 ? address : Math.ceilDiv(address, alignment) * alignment;
  }

  /** A name that the script does not define is the program's, or the command line's, and zero. */
  private long valueOf(Formula formula) {
    List<Formula> operands = formula.operands();
    String head = formula.head();
    if (operands.isEmpty()) {
      return head.equals(".")
          ? dot
          : head.matches("\\d.*")
              ? ScriptArithmetic.number(formula)
              : symbols.getOrDefault(head, 0L);
    }
    String name = operands.getFirst().head();
    Section section = sections.getOrDefault(name, new Section(name, 0, 0, 0));
    return switch (head) {
      case "ORIGIN" -> regionNamed(operands.getFirst()).first();
      case "LENGTH" ->
          regionNamed(operands.getFirst()).last() - regionNamed(operands.getFirst()).first() + 1;
      case "ADDR" -> section.address;
      case "LOADADDR" -> section.loadAddress;
      case "SIZEOF" -> section.size;
      case "ALIGNOF" -> Integer.BYTES;
      case "CONSTANT" -> 4096;
      case "DEFINED" -> symbols.containsKey(name) ? 1 : 0;
      case "ALIGN", "BLOCK", "NEXT" ->
          aligned(
              operands.size() == 1 ? dot : valueOf(operands.getFirst()),
              valueOf(operands.getLast()));
      default -> ScriptArithmetic.apply(formula, operands.stream().map(this::valueOf).toList());
    };
  }

  private AddressRange regionNamed(Formula name) {
    AddressRange range = regions.get(script.aliases().getOrDefault(name.head(), name.head()));
    if (range == null) {
      throw new ScriptException(name.place(), "MEMORY has no region '" + name.head() + "'");
    }
    return range;
  }
}
