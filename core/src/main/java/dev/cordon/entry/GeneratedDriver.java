package dev.cordon.entry;

import dev.cordon.entry.plan.CallbackPlan;
import dev.cordon.entry.plan.DecodedArguments;
import dev.cordon.entry.plan.EntryDriver;
import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.sequence.CallStep;
import dev.cordon.entry.sequence.ClientProgram;
import dev.cordon.entry.sequence.DecodedCall;
import dev.cordon.entry.sequence.MisuseRules;
import dev.cordon.entry.sequence.SequenceGenerator;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.frontend.Codebase;
import dev.cordon.frontend.Stubs;
import dev.cordon.input.Input;
import dev.cordon.ir.CallCatalogue;
import dev.cordon.ir.Program;
import dev.cordon.project.Language;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A compiled driver, with the means to tell what a run of it did.
 *
 * @param name that of its entry point, or else of the library that it drives
 * @param steps one, unless it makes sequences of calls
 */
public record GeneratedDriver(
    String name,
    SequenceGenerator generator,
    Codebase codebase,
    String linkName,
    List<CallStep> steps,
    CallCatalogue catalogue,
    Map<SignatureNode, ValuePlan<String>> typePlans,
    List<CallbackPlan> callbacks,
    MisuseRules misuse) {

  public Language language() {
    return generator.language();
  }

  public boolean makesSequences() {
    return !catalogue.isEmpty();
  }

  public Program link(Stubs stubs) {
    return codebase.drivenProgram(name, linkName, stubs).choosingAmong(catalogue);
  }

  /**
   * The program of {@link EntryDriver#PADDED} or {@link EntryDriver#BACKED}. They exist only in C.
   */
  public Program linkVariant(String suffix, Stubs stubs) {
    return codebase.drivenProgram(name, linkName + suffix, stubs);
  }

  /** The calls that an input stands for. */
  public List<DecodedCall> calls(Input input) {
    if (makesSequences()) {
      return CallStep.decode(steps, typePlans, input);
    }
    CallStep only = steps.getFirst();
    DecodedArguments arguments = PlanDecoder.ofArguments(typePlans, input).arguments(only.plan());
    return List.of(new DecodedCall(only.roles(), Map.of(), arguments, false, false));
  }

  /** A program that makes the same calls. */
  public ClientProgram client(Input input) {
    return generator.program(calls(input), PlanDecoder.callbacks(callbacks, typePlans, input));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GeneratedDriver driver && linkName.equals(driver.linkName);
  }

  @Override
  public int hashCode() {
    return linkName.hashCode();
  }
}
