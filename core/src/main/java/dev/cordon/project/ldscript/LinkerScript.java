package dev.cordon.project.ldscript;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a linker script says.
 *
 * @param commands those of the top level and of {@code SECTIONS}, in order
 * @param aliases the further names of regions
 */
public record LinkerScript(
    List<Region> regions,
    Map<String, String> aliases,
    List<Statement> commands,
    Optional<String> entry) {
  /** A line of {@code MEMORY}. */
  public record Region(String name, Formula origin, Formula length) {}

  /** A number, a name, or an operator or built-in function with its operands. */
  public record Formula(String place, String head, List<Formula> operands) {}

  /** What stands at the top level, in {@code SECTIONS}, or in an output section. */
  public sealed interface Statement {}

  /** Gives a symbol, or the location counter {@code .}, a value. */
  public record Definition(String symbol, Formula value) implements Statement {}

  /** Takes the sections that match one of the patterns from the files that match theirs. */
  public record InputSections(String file, List<String> patterns, boolean isSorted)
      implements Statement {}

  /** {@code BYTE}, {@code LONG} and the like. */
  public record Datum(int size, Formula value) implements Statement {}

  /** The regions are empty where the script names none. */
  public record OutputSection(
      String name,
      Optional<Formula> address,
      Optional<Formula> alignment,
      Optional<Formula> loadAddress,
      List<Statement> contents,
      String region,
      String loadRegion)
      implements Statement {}
}
