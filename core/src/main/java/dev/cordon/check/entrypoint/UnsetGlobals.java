package dev.cordon.check.entrypoint;

import dev.cordon.ir.Body;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.SymbolAddress;
import dev.cordon.ir.Program;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Violation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Recognises a fault that a call of a library's set-up function would have prevented: the faulting
 * lines use a global variable that starts as zero or without a value, and that the entry point has
 * no code to set.
 */
final class UnsetGlobals {
  /**
   * The kinds of fault that a zero causes. A {@code longjmp} through an unset buffer is a use after
   * return.
   */
  private static final Set<FaultKind> OF_ZERO =
      EnumSet.of(
          FaultKind.NULL_DEREFERENCE,
          FaultKind.INVALID_CALL,
          FaultKind.DIVISION_BY_ZERO,
          FaultKind.ASSERTION_FAILURE,
          FaultKind.USE_AFTER_RETURN);

  private record Cell(Global global, long offset) {}

  private final Violation violation;
  private final Set<Function> reached = new HashSet<>();
  private final Deque<Function> pending = new ArrayDeque<>();
  private final Set<Cell> usedAtFault = new LinkedHashSet<>();
  private final Set<Cell> perhapsSet = new HashSet<>();

  private UnsetGlobals(Violation violation) {
    this.violation = violation;
  }

  /** A sentence for each such variable. */
  static List<String> premises(Program program, Violation violation) {
    boolean isUninitialised = violation.kind() == FaultKind.UNINITIALISED_VALUE;
    if (!isUninitialised
        && (!OF_ZERO.contains(violation.kind()) || !violation.history().isEmpty())) {
      return List.of();
    }
    UnsetGlobals analysis = new UnsetGlobals(violation);
    analysis.pending.add(program.start());
    while (!analysis.pending.isEmpty()) {
      for (Body.Block block : analysis.pending.remove().body().blocks()) {
        block.instructions().forEach(analysis::note);
      }
    }
    return analysis.usedAtFault.stream()
        .filter(cell -> !analysis.perhapsSet.contains(cell))
        .filter(
            cell ->
                isUninitialised ? isBlamed(cell.global(), violation) : startsAsZero(cell.global()))
        .map(cell -> cell.global().name())
        .distinct()
        .map(name -> program.entry() + " may be called before anything has set '" + name + "'")
        .toList();
  }

  private void note(Instruction instruction) {
    boolean isAtFault =
        violation.stack().stream()
            .anyMatch(
                place ->
                    place.line() == instruction.at().line()
                        && place.file().equals(instruction.at().file()));
    for (Operand operand : Dataflow.reads(instruction)) {
      if (operand instanceof SymbolAddress address) {
        if (address.symbol() instanceof Global global) {
          Cell cell = new Cell(global, address.offset());
          if (isAtFault && !(instruction instanceof Instruction.Store)) {
            usedAtFault.add(cell);
          } else if (!(instruction instanceof Instruction.Load)) {
            perhapsSet.add(cell);
          }
        } else if (address.symbol() instanceof Function function && reached.add(function)) {
          pending.add(function);
        }
      }
    }
  }

  private static boolean isBlamed(Global global, Violation violation) {
    return global.definition().kind() == Global.Kind.UNSET
        && violation.detail().endsWith("global '" + global.name() + "'");
  }

  private static boolean startsAsZero(Global global) {
    Global.Definition definition = global.definition();
    return definition.kind() == Global.Kind.VARIABLE
        && !global.name().isEmpty()
        && definition.parts().stream()
            .allMatch(
                part ->
                    part instanceof Global.Data data
                        && data.bytes().chars().allMatch(each -> each == 0));
  }
}
