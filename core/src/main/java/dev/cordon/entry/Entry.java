package dev.cordon.entry;

import dev.cordon.entry.driver.Call;
import dev.cordon.entry.driver.Candidate;
import dev.cordon.entry.driver.Decoder;
import dev.cordon.entry.driver.Factories;
import dev.cordon.entry.driver.Guess;
import dev.cordon.frontend.Codebase;
import dev.cordon.frontend.Stubs;
import dev.cordon.input.Input;
import dev.cordon.ir.Program;
import dev.cordon.project.Language;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;

/** A subprogram that the sources offer, and the way into it. */
public sealed interface Entry {
  Candidate candidate();

  /** One that is entered as a main program is, with no driver of its own. */
  record Main(Candidate candidate) implements Entry {}

  /** One whose arguments cannot be made. */
  record Unusable(Candidate candidate, String reason) implements Entry {}

  /** One that a generated driver calls. */
  record Driven(
      Candidate candidate,
      Language language,
      Codebase codebase,
      String linkName,
      Call call,
      Factories factories)
      implements Entry {

    public Program link(Stubs stubs) {
      return codebase.drivenProgram(candidate.name(), linkName, stubs);
    }

    /** Exists where there is a {@link Guess.Kind#SIZE}. */
    public Program linkPadded(Stubs stubs) {
      return codebase.drivenProgram(candidate.name(), linkName + Call.PADDED, stubs);
    }

    /** None if the run ended while the arguments were being made. */
    public List<Guess> guesses(Input input) {
      try {
        return call.guesses(new Decoder(factories, input));
      } catch (Decoder.EndOfInputException e) {
        return List.of();
      }
    }

    /**
     * The arguments that an input stands for, as literals by parameter name. If the run ended while
     * they were being made, these are the ones that were complete.
     */
    public SequencedMap<String, String> arguments(Input input) {
      SequencedMap<String, String> literals = new LinkedHashMap<>();
      try {
        call.decode(new Decoder(factories, input), literals);
        return literals;
      } catch (Decoder.EndOfInputException e) {
        return literals;
      }
    }
  }
}
