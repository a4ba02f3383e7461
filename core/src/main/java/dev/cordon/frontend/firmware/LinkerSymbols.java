package dev.cordon.frontend.firmware;

import dev.cordon.frontend.lower.GlobalLowering;
import dev.cordon.frontend.tree.Declaration;
import dev.cordon.ir.Global;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Symbol;
import dev.cordon.ir.Type;
import dev.cordon.project.ldscript.LinkerScript;
import dev.cordon.project.ldscript.ScriptAreas;
import dev.cordon.project.ldscript.ScriptAreas.Area;
import dev.cordon.project.ldscript.ScriptLayout;
import dev.cordon.project.ldscript.ScriptLayout.Placement;
import dev.cordon.target.AddressRange;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The symbols that a linker defines, and the variables that it gathers between them into one
 * object. Without a script those are {@code __start_NAME} and {@code __stop_NAME}.
 */
public final class LinkerSymbols {
  private static final int GREATEST_ALIGNMENT = 16;

  /** The start of a program runs these lists itself. */
  private static final Pattern START_UP_LIST =
      Pattern.compile("\\.(preinit_array|init_array|fini_array|ctors|dtors).*");

  /** Variables side by side, each at its offset. */
  private record Table(
      String name,
      Global.Kind kind,
      long size,
      OptionalLong address,
      Map<Declaration, Long> members,
      List<Global.Part> words) {}

  private record Position(Table table, long offset) {}

  private final LinkedProgram program;
  private final Map<String, Position> symbols = new HashMap<>();
  private final Map<String, Long> numbers = new HashMap<>();
  private final Map<Declaration, Position> gathered = new HashMap<>();
  private final Set<Declaration> outsideRam = new HashSet<>();
  private @Nullable ScriptLayout layout;
  private OptionalLong stackSize = OptionalLong.empty();

  public LinkerSymbols(LinkedProgram program, Optional<LinkerScript> script) {
    this.program = program;
    List<Declaration> variables = new ArrayList<>();
    for (Declaration definition : program.ownDefinitions()) {
      if (!definition.isFunction()
          && (script.isPresent() || !definition.section().isEmpty())
          && !START_UP_LIST.matcher(definition.section()).matches()) {
        variables.add(definition);
      }
    }
    if (script.isPresent()) {
      follow(script.get(), variables);
    }
    for (Declaration variable : variables) {
      String section = variable.section();
      if (!gathered.containsKey(variable)
          && !section.isEmpty()
          && !symbols.containsKey("__start_" + section)
          && (program.mentions("__start_" + section) || program.mentions("__stop_" + section))) {
        gather(section, variables);
      }
    }
  }

  public OptionalLong stackSize() {
    return stackSize;
  }

  /** The address of a symbol that no source defines. */
  public Optional<Operand> addressOf(String linkName) {
    Long number = numbers.get(linkName);
    return number != null
        ? Optional.of(Operand.Constant.of(Type.pointer(program.target()), number))
        : Optional.ofNullable(symbols.get(linkName)).map(this::addressOf);
  }

  /** The name of the program's that the script lets a symbol stand for. */
  public Optional<String> synonymOf(String linkName) {
    return layout == null ? Optional.empty() : layout.synonymOf(linkName);
  }

  /** The address of a variable, if it is a part of a table. */
  public Optional<Operand> placeOf(Declaration variable) {
    return gathered.isEmpty()
        ? Optional.empty()
        : Optional.ofNullable(gathered.get(variable)).map(this::addressOf);
  }

  /** Whether a variable starts with whatever the board has at its place. */
  public boolean holdsAnything(Declaration variable) {
    return !variable.isReadOnly()
        && (variable.section().contains("noinit")
            || (!outsideRam.isEmpty() && outsideRam.contains(variable)));
  }

  private void follow(LinkerScript script, List<Declaration> variables) {
    List<ScriptLayout.Piece> pieces = new ArrayList<>();
    for (Declaration variable : variables) {
      String file =
          String.valueOf(Path.of(variable.unit().name()).getFileName())
              .replaceFirst("\\.\\w+$", "");
      pieces.add(
          new ScriptLayout.Piece(
              pieces.size(),
              file,
              sectionOf(variable),
              Math.max(0, variable.size()),
              variable.alignment()));
    }
    ScriptLayout laid = ScriptLayout.of(script, pieces);
    layout = laid;
    ScriptAreas areas = new ScriptAreas(laid);
    stackSize = areas.stackSize();
    Map<Area, Table> tables = new HashMap<>();
    laid.symbols()
        .forEach(
            (symbol, address) -> {
              Area area = areas.areaOf(symbol).orElse(null);
              if (area == null) {
                numbers.put(symbol, address);
              } else {
                symbols.put(
                    symbol,
                    new Position(
                        tables.computeIfAbsent(area, _ -> tableOf(area, laid, variables)),
                        address - area.start()));
              }
            });
    for (Placement placement : laid.placements()) {
      Declaration variable = variables.get(placement.piece().index());
      if (!variable.section().isEmpty()
          && !laid.ram().isEmpty()
          && !AddressRange.anyContains(laid.ram(), placement.address())
          && variable.definition() == null) {
        outsideRam.add(variable);
      }
    }
  }

  private static String sectionOf(Declaration variable) {
    if (!variable.section().isEmpty()) {
      return variable.section();
    }
    return variable.isReadOnly() ? ".rodata" : variable.definition() != null ? ".data" : ".bss";
  }

  private Table tableOf(Area area, ScriptLayout laid, List<Declaration> variables) {
    Global.Kind kind =
        switch (area.kind()) {
          case TABLE -> Global.Kind.EXTERNAL;
          case IMAGE -> Global.Kind.VARIABLE;
          case CODE -> Global.Kind.MISSING;
        };
    Table table =
        new Table(
            area.name(),
            kind,
            area.end() - area.start(),
            OptionalLong.of(area.start()),
            new LinkedHashMap<>(),
            new ArrayList<>());
    for (Placement placement :
        area.kind() == ScriptAreas.Kind.TABLE ? laid.placements() : List.<Placement>of()) {
      Declaration variable = variables.get(placement.piece().index());
      if (!variable.section().isEmpty()
          && area.holds(placement.address(), placement.piece().size())) {
        add(table, variable, placement.address() - area.start());
      }
    }
    for (ScriptLayout.Word word : laid.words()) {
      if (area.holds(word.address(), word.size())) {
        table.words.add(new Global.Data(word.address() - area.start(), bytesOf(word)));
      }
    }
    return table;
  }

  private String bytesOf(ScriptLayout.Word word) {
    StringBuilder bytes = new StringBuilder();
    for (int i = 0; i < word.size(); i++) {
      bytes.append((char) (word.value() >>> (Byte.SIZE * i) & 0xff));
    }
    return (program.target().isBigEndian() ? bytes.reverse() : bytes).toString();
  }

  private void gather(String section, List<Declaration> variables) {
    Map<Declaration, Long> offsets = new LinkedHashMap<>();
    long size = 0;
    for (Declaration variable : variables) {
      if (variable.section().equals(section)) {
        size = Math.ceilDiv(size, variable.alignment()) * variable.alignment();
        offsets.put(variable, size);
        size += Math.max(0, variable.size());
      }
    }
    Table table =
        new Table(
            section,
            Global.Kind.VARIABLE,
            size,
            OptionalLong.empty(),
            new LinkedHashMap<>(),
            List.of());
    offsets.forEach((variable, offset) -> add(table, variable, offset));
    symbols.put("__start_" + section, new Position(table, 0));
    symbols.put("__stop_" + section, new Position(table, size));
  }

  private void add(Table table, Declaration variable, long offset) {
    table.members.put(variable, offset);
    gathered.put(variable, new Position(table, offset));
  }

  private Operand addressOf(Position position) {
    Table table = position.table;
    Symbol symbol =
        program.global(
            "section " + table.name + "@" + table.address.orElse(0),
            table.name,
            () -> definitionOf(table));
    return new Operand.SymbolAddress(symbol, position.offset, Type.pointer(program.target()));
  }

  private Global.Definition definitionOf(Table table) {
    List<Global.Part> parts = new ArrayList<>(table.words);
    Global.Kind kind = table.kind;
    if (!table.members.isEmpty()
        && table.members.keySet().stream().noneMatch(this::holdsAnything)) {
      kind =
          table.members.keySet().stream().allMatch(Declaration::isReadOnly)
              ? Global.Kind.CONSTANT
              : Global.Kind.VARIABLE;
    }
    int alignment = (int) Long.lowestOneBit(table.address.orElse(0) | GREATEST_ALIGNMENT);
    for (Map.Entry<Declaration, Long> member : table.members.entrySet()) {
      Global.Definition own = GlobalLowering.variable(member.getKey(), program);
      kind = own.kind() == Global.Kind.MISSING ? own.kind() : kind;
      alignment = table.address.isPresent() ? alignment : Math.max(alignment, own.alignment());
      for (Global.Part part : own.parts()) {
        long offset = member.getValue() + part.offset();
        parts.add(
            switch (part) {
              case Global.Data data -> new Global.Data(offset, data.bytes());
              case Global.Address address ->
                  new Global.Address(offset, address.target(), address.bounds());
            });
      }
    }
    return new Global.Definition(
        kind, table.size, alignment, List.copyOf(parts), Location.NONE, table.address);
  }
}
