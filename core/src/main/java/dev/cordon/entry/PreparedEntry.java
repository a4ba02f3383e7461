package dev.cordon.entry;

import dev.cordon.entry.plan.ArgumentGuess;
import dev.cordon.entry.plan.DriverPlan;
import dev.cordon.entry.plan.EntryDriver;
import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.EntryCandidate;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.frontend.Codebase;
import dev.cordon.frontend.Stubs;
import dev.cordon.input.Input;
import dev.cordon.ir.Program;
import dev.cordon.project.Language;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;

/** An entry point with the means to run it, or with the reason why it cannot run. */
public sealed interface PreparedEntry {
  EntryCandidate candidate();

  /** One that is entered as a main program is, with no driver of its own. */
  record Main(EntryCandidate candidate) implements PreparedEntry {}

  /** One whose arguments cannot be made. */
  record Unusable(EntryCandidate candidate, String reason) implements PreparedEntry {}

  /** One that a generated driver calls. */
  record Driven(
      EntryCandidate candidate,
      Language language,
      Codebase codebase,
      String linkName,
      DriverPlan plan,
      Map<SignatureNode, ValuePlan<String>> typePlans)
      implements PreparedEntry {

    public Program link(Stubs stubs) {
      return codebase.drivenProgram(candidate.name(), linkName, stubs);
    }

    /**
     * The program whose driver adds a byte to each block of a guessed size. It exists only if there
     * is a guess of the kind {@link ArgumentGuess.Kind#SIZE}.
     */
    public Program linkPadded(Stubs stubs) {
      return codebase.drivenProgram(candidate.name(), linkName + EntryDriver.PADDED, stubs);
    }

    /** None if the run ended while the arguments were being made. */
    public List<ArgumentGuess> guesses(Input input) {
      return PlanDecoder.decode(plan, typePlans, input).guesses();
    }

    /**
     * The arguments that an input stands for, as literals by parameter name. If the run ended while
     * they were being made, these are the ones that were complete.
     */
    public SequencedMap<String, String> arguments(Input input) {
      return PlanDecoder.decode(plan, typePlans, input).literals();
    }
  }
}
