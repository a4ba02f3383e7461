package dev.cordon.check;

import dev.cordon.frontend.Codebase;
import dev.cordon.frontend.Stubs;
import dev.cordon.frontend.Subprogram;
import dev.cordon.input.Input;
import dev.cordon.ir.Program;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Language;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Decides which entry points a check has. */
final class EntryPoints {
  private EntryPoints() {}

  /** The named entry points, each once, or the program's default one when none is named. */
  static List<EntryPoint> choose(Codebase codebase, List<String> names, Stubs stubs) {
    Set<String> chosen = new LinkedHashSet<>();
    if (names.isEmpty()) {
      chosen.add(codebase.defaultEntry().orElseThrow(EntryPoints::noEntryPoint));
    }
    for (String name : names) {
      chosen.add(resolve(name, codebase.subprograms()));
    }
    List<EntryPoint> entries = new ArrayList<>();
    for (String name : chosen) {
      entries.add(new Undriven(name, codebase, stubs));
    }
    return entries;
  }

  private static String resolve(String wanted, List<Subprogram> subprograms) {
    Set<String> known = new LinkedHashSet<>();
    for (Subprogram subprogram : subprograms) {
      String name = subprogram.name();
      if (subprogram.language() == Language.ADA
          ? name.equalsIgnoreCase(wanted)
          : name.equals(wanted)) {
        return name;
      }
      known.add(name);
    }
    throw new BadInputException(
        "the sources define no entry point '" + wanted + "'" + NearNames.suggest(wanted, known));
  }

  private static BadInputException noEntryPoint() {
    return new BadInputException(
        "no entry point: the sources have neither a main program nor LLVMFuzzerTestOneInput;"
            + " name a function with --entry");
  }

  /** An entry point that needs no generated arguments. */
  private record Undriven(String name, Codebase codebase, Stubs stubs) implements EntryPoint {
    @Override
    public Program link() {
      return codebase.program(name, stubs);
    }

    @Override
    public Map<String, String> show(Input input) {
      return InputLiterals.of(input);
    }
  }
}
