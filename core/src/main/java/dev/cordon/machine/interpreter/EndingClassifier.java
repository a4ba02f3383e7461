package dev.cordon.machine.interpreter;

import dev.cordon.machine.state.ExecutionState;
import dev.cordon.machine.state.LeakScan;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.StackTrace;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.rules.Fault;
import dev.cordon.memory.rules.FaultWording;
import dev.cordon.memory.rules.Halt;
import dev.cordon.property.Doubt;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Property;
import dev.cordon.property.Specification;
import dev.cordon.property.Violation;
import java.util.Optional;

/** Says what the ending of a path means for the properties that are checked. */
public final class EndingClassifier {
  private static final int ABORTED = 134;
  private static final int ARITHMETIC_TRAP = 136;

  private EndingClassifier() {}

  /**
   * Reads an ending in the light of the checked properties, so that any fault in the result
   * violates one of them. An unchecked crash becomes an exit, any other unchecked fault an unknown,
   * and an exit a leak where blocks must be released.
   */
  public static Halt.Ending classify(
      Halt.Ending ending, ExecutionState state, Specification specification) {
    Halt.Ending settled = ending;
    if (ending instanceof Halt.Faulted faulted) {
      FaultKind kind = faulted.fault().kind();
      if (specification.checks(kind.property())) {
        return ending;
      }
      if (kind.property() != Property.NO_CRASH) {
        String subject =
            "what follows a violation of " + kind.property().id() + ", which is not being checked,";
        return new Halt.GaveUp(Doubt.Reason.UNSUPPORTED, subject);
      }
      settled = new Halt.Exited(kind.isDivisionTrap() ? ARITHMETIC_TRAP : ABORTED);
    }
    if (settled instanceof Halt.Exited && specification.checks(Property.VALID_MEMCLEANUP)) {
      for (MemoryObject block : state.memory.liveObjects()) {
        // A block without a site is an argument that the driver made.
        if (block.storage() == Storage.HEAP && !LeakScan.siteOf(block).isEmpty()) {
          return new Halt.Faulted(new Fault.Leak(FaultKind.UNRELEASED_MEMORY, block, 0));
        }
      }
    }
    return settled;
  }

  public static Violation describe(Fault fault, ExecutionState state) {
    StackTrace trace = state.frame.trace();
    // What no frame of the program uses is a result of the code that returned last.
    if (fault instanceof Fault.Uninitialised
        && trace.place().isEmpty()
        && state.lastReturn != null) {
      trace = state.lastReturn;
    }
    return new FaultWording(state.memory, state.model, trace).describe(fault);
  }

  public static Doubt doubt(Halt.GaveUp ending, ExecutionState state) {
    String subject = ending.subject();
    String explanation =
        switch (ending.reason()) {
          case MISSING_FUNCTION ->
              "'"
                  + subject
                  + "' has neither a body nor a model. Add its source file, write it in C for --model, or pass --stub "
                  + subject
                  + ".";
          case BOUNDED ->
              "the search left out "
                  + subject
                  + (subject.endsWith("input") ? ". See --max-length." : ".");
          case UNSUPPORTED -> subject + " is not supported.";
          case MEMORY -> "there is no room for " + subject + ".";
          case CONTRACT, TIMEOUT, SOLVER, VACUOUS -> subject;
        };
    String function = ending.reason() == Doubt.Reason.MISSING_FUNCTION ? subject : "";
    return new Doubt(ending.reason(), placeOf(state) + explanation, function);
  }

  /** The start of a sentence about where a path stands. */
  public static String placeOf(ExecutionState state) {
    Optional<Violation.Place> place = state.frame.trace().place();
    return place.isPresent() ? place.get().file() + ":" + place.get().line() + ": " : "";
  }
}
