package dev.cordon.check.entrypoint;

import dev.cordon.check.setup.CheckBudget;
import dev.cordon.check.setup.CheckSetup;
import dev.cordon.check.setup.EntrySelection;
import dev.cordon.frontend.Codebase;
import dev.cordon.frontend.Subprogram;
import dev.cordon.ir.Program;
import dev.cordon.project.Installation;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * An entry point with all that it takes to run it, on Cordon's machine or natively.
 *
 * @param codebase includes the driver, if there is one
 * @param symbol the link name of the driver, or else of the entry point itself
 */
public record CheckTarget(String name, Program program, Codebase codebase, String symbol) {
  /** The selected entry points that can run, by name. */
  public static Map<String, CheckTarget> of(
      CheckSetup setup, EntrySelection selection, Installation installation) {
    Instant deadline = Instant.now().plus(CheckBudget.UNLIMITED);
    Codebase codebase = Codebase.load(setup.project(), installation, deadline, _ -> {});
    Map<String, CheckTarget> targets = new LinkedHashMap<>();
    for (EntryPoint entry : new EntryPointResolver(codebase, setup, deadline).choose(selection)) {
      for (String name : entry.names()) {
        switch (entry) {
          case DrivenEntry driven ->
              targets.put(
                  name,
                  new CheckTarget(
                      name, driven.link(), driven.driver().codebase(), driven.driver().linkName()));
          case EntryPoint.Undriven own ->
              targets.put(
                  name, new CheckTarget(name, own.link(), codebase, symbolOf(name, codebase)));
          case EntryPoint.Unusable _ -> {}
        }
      }
    }
    return targets;
  }

  /** Of overloads, only the one without parameters needs no driver. */
  private static String symbolOf(String name, Codebase codebase) {
    return codebase.subprograms().stream()
        .filter(subprogram -> subprogram.name().equals(name))
        .min(Comparator.comparingInt(Subprogram::parameterCount))
        .map(Subprogram::linkName)
        .orElse(name);
  }
}
