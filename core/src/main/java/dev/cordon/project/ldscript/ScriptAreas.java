package dev.cordon.project.ldscript;

import dev.cordon.project.ldscript.ScriptLayout.Content;
import dev.cordon.project.ldscript.ScriptLayout.Section;
import dev.cordon.target.AddressRange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Divides the symbols of a linker script among areas, each of which is one object to the program. A
 * symbol is only an address, so its name tells where its area ends: {@code _sbss} goes with {@code
 * _ebss}, and {@code __table_start} with {@code __table_end}.
 */
public final class ScriptAreas {
  private static final Pattern END_MARK =
      Pattern.compile(
          "(^|_)(start|begin|base|bottom|end|stop|limit|top)(?=_|$)|(start|begin|end|base|limit|top)$");
  private static final Pattern STACK_SIZE =
      Pattern.compile("(?i)_*((min|main)_?)?stack_?(size|len(gth)?)_*");
  private static final Pattern STACK_TOP =
      Pattern.compile("(?i)_*(e?stack|stack_?(top|end)|top_of_stack)_*");

  /** What an area holds. */
  public enum Kind {
    /** The variables that ask for its sections, if any; its other bytes may be anything. */
    TABLE,
    /** What start-up code copies or clears. The variables have their first values without that. */
    IMAGE,
    CODE
  }

  /** The addresses from {@code start} to before {@code end}. */
  public record Area(String name, Kind kind, long start, long end) {
    boolean overlaps(Area other) {
      return start < other.end && other.start < end;
    }

    public boolean holds(long address, long size) {
      return start <= address && address + size <= end && address < end;
    }
  }

  private final ScriptLayout layout;
  private final Map<String, Area> areas = new LinkedHashMap<>();

  public ScriptAreas(ScriptLayout layout) {
    this.layout = layout;
    Map<String, List<String>> groups = new LinkedHashMap<>();
    for (String symbol : layout.symbols().keySet()) {
      groups.computeIfAbsent(stemOf(symbol), _ -> new ArrayList<>()).add(symbol);
    }
    groups.remove("");
    groups.values().forEach(this::addGroup);
    layout.symbols().keySet().forEach(this::addWithinSection);
    merge();
    layout.symbols().keySet().forEach(this::addLoadImage);
    layout.symbols().keySet().forEach(this::addInRam);
  }

  /** Empty for a symbol that is only a number. */
  public Optional<Area> areaOf(String symbol) {
    return Optional.ofNullable(areas.get(symbol));
  }

  public Set<Area> all() {
    return new LinkedHashSet<>(areas.values());
  }

  /** The size that the script states, or the room that it sets aside, or else all that is left. */
  public OptionalLong stackSize() {
    for (Map.Entry<String, Long> symbol : layout.symbols().entrySet()) {
      if (STACK_SIZE.matcher(symbol.getKey()).matches() && symbol.getValue() > 0) {
        return OptionalLong.of(symbol.getValue());
      }
    }
    for (Section section : layout.sections()) {
      if (section.name().matches("(?i)[._]*(main_)?stack(_dummy)?") && section.size() > 0) {
        return OptionalLong.of(section.size());
      }
    }
    for (String symbol : layout.symbols().keySet()) {
      Area area = areas.get(symbol);
      if (area != null && STACK_TOP.matcher(symbol).matches() && addressOf(symbol) > area.start) {
        return OptionalLong.of(addressOf(symbol) - area.start);
      }
    }
    return OptionalLong.empty();
  }

  private String stemOf(String symbol) {
    String name = symbol.toLowerCase(Locale.ROOT).replaceAll("^_+|_+$", "");
    String stem = END_MARK.matcher(name).replaceAll("").replace("_", "");
    if (!stem.equals(name.replace("_", "")) || !name.matches("[se].+")) {
      return stem;
    }
    String rest = name.substring(1);
    List<String> partners = name.startsWith("s") ? List.of("e" + rest) : List.of("s" + rest, rest);
    boolean isPaired =
        layout.symbols().keySet().stream()
            .anyMatch(
                other ->
                    partners.contains(other.toLowerCase(Locale.ROOT).replaceAll("^_+|_+$", "")));
    return isPaired ? rest.replace("_", "") : stem;
  }

  private void addGroup(List<String> symbols) {
    long start = symbols.stream().mapToLong(this::addressOf).min().orElseThrow();
    long end = symbols.stream().mapToLong(this::addressOf).max().orElseThrow();
    boolean isEmptyStack = start == end && STACK_TOP.matcher(symbols.getFirst()).matches();
    if (symbols.size() > 1 && !isEmptyStack) {
      Area area = area(symbols.getFirst(), start, end);
      symbols.forEach(symbol -> areas.put(symbol, area));
    }
  }

  /** A symbol without a partner may still start a table. */
  private void addWithinSection(String symbol) {
    Section section = layout.sectionOf(symbol).orElse(null);
    if (section != null && !areas.containsKey(symbol)) {
      Area whole = area(symbol, section.address(), section.address() + section.size());
      if (layout.placements().stream()
          .anyMatch(
              each -> each.address() == addressOf(symbol) && whole.holds(each.address(), 0))) {
        areas.put(symbol, whole);
      }
    }
  }

  private Area area(String name, long start, long end) {
    Kind kind = Kind.TABLE;
    for (ScriptLayout.Stretch stretch : layout.stretches()) {
      if (start <= stretch.start() && stretch.end() <= end) {
        if (stretch.content() == Content.CODE) {
          return new Area(name, Kind.CODE, start, end);
        }
        // An empty stretch lies at the edge of its neighbours too.
        if (stretch.start() < stretch.end() || name.matches("(?i).*(data|bss).*")) {
          kind = Kind.IMAGE;
        }
      }
    }
    return new Area(name, kind, start, end);
  }

  /** Start-up code may run on from the data into the zeros, so those are one area. */
  private void merge() {
    List<Area> sorted = new ArrayList<>(all());
    sorted.sort(Comparator.comparingLong(Area::start));
    for (Kind kind : List.of(Kind.TABLE, Kind.IMAGE)) {
      Area open = null;
      for (Area next : sorted.stream().filter(each -> each.kind == kind).toList()) {
        if (open != null
            && (open.overlaps(next) || (kind == Kind.IMAGE && isInOneRegion(open, next)))) {
          Area earlier = open;
          Area joined = new Area(open.name, kind, open.start, Math.max(open.end, next.end));
          areas.replaceAll((_, area) -> area.equals(earlier) || area.equals(next) ? joined : area);
          open = joined;
        } else if (next.start < next.end || kind == Kind.IMAGE) {
          open = next;
        }
      }
    }
  }

  private boolean isInOneRegion(Area one, Area other) {
    return layout.ram().isEmpty()
        || layout.ram().stream()
            .anyMatch(range -> range.contains(one.start) && range.contains(other.start));
  }

  /** The first values of the data lie after the code, whose end may be their only name. */
  private void addLoadImage(String symbol) {
    Area own = areas.get(symbol);
    for (Section section : layout.sections()) {
      boolean isCopied = section.loadAddress() != section.address() && section.size() > 0;
      if (section.loadAddress() == addressOf(symbol)
          && (own == null || own.kind == Kind.CODE)
          && (isCopied || layout.isLoadAddress(symbol))) {
        areas.put(
            symbol,
            new Area(
                symbol, Kind.IMAGE, section.loadAddress(), section.loadAddress() + section.size()));
        return;
      }
    }
  }

  /** What follows the data in their region is free for the heap and the stack. */
  private void addInRam(String symbol) {
    long address = addressOf(symbol);
    for (AddressRange region : areas.containsKey(symbol) ? List.<AddressRange>of() : layout.ram()) {
      long free = region.first();
      for (ScriptLayout.Placement each : layout.placements()) {
        free =
            region.contains(each.address())
                ? Math.max(free, each.address() + each.piece().size())
                : free;
      }
      if (free <= address && address <= region.last() + 1) {
        areas.put(symbol, new Area("free RAM", Kind.TABLE, free, region.last() + 1));
      } else if (region.contains(address)) {
        areas.put(symbol, new Area(symbol, Kind.IMAGE, region.first(), free));
      }
    }
  }

  private long addressOf(String symbol) {
    return layout.symbols().getOrDefault(symbol, 0L);
  }
}
