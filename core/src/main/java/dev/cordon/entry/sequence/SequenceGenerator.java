package dev.cordon.entry.sequence;

import dev.cordon.entry.plan.CallbackPlan;
import dev.cordon.entry.plan.DriverGenerator;
import dev.cordon.entry.plan.EntryDriver;
import dev.cordon.entry.plan.FactoryRegistry;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;

/** How the driver of a library is written in one language, and how its runs are told. */
public interface SequenceGenerator extends DriverGenerator {
  /** The function that makes one call. Throws {@link NoDriverException} where there can be none. */
  EntryDriver step(CallRoles roles, FactoryRegistry factories);

  /**
   * The loop that picks among the steps.
   *
   * @param steps the link name of each, by its selector
   * @param omission what the steps leave out, if anything
   */
  String loop(String linkName, SequencedMap<Long, String> steps, Optional<String> omission);

  /**
   * The calls as a program that compiles.
   *
   * @param callbacks what each callback did, call by call
   */
  ClientProgram program(
      List<DecodedCall> calls, SequencedMap<CallbackPlan, List<String>> callbacks);
}
